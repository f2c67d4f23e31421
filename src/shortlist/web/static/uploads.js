// Sends dropped files in parts, and shows a run's progress as the server reports it.

const PART_FILES = 100;
const PART_BYTES = 40e6;
let stream;
let sending = false;

function watch() {
  const url = one("#strip")?.dataset.events;
  if (!url || stream) return;
  stream = new EventSource(url);
  // The server has escaped all that is in it.
  stream.onmessage = ({ data }) => (one("#strip").innerHTML = JSON.parse(data));
  stream.addEventListener("done", async () => {
    stream.close();
    await refresh();
    stream = undefined;
    watch();
  });
}

function inParts(files) {
  const parts = [];
  let bytes = Infinity;
  for (const item of files) {
    if (bytes + item.file.size > PART_BYTES || parts.at(-1).length === PART_FILES) {
      parts.push([]);
      bytes = 0;
    }
    parts.at(-1).push(item);
    bytes += item.file.size;
  }
  return parts;
}

async function send(files) {
  const form = one("#drop");
  if (!files.length || sending) return;
  const [action, csrf, parts] = [form.action, form.elements.csrf.value, inParts(files)];
  const post = async (url, fields) => {
    const body = new FormData();
    for (const field of [["csrf", csrf], ...fields]) body.append(...field);
    const response = await fetch(url, { method: "POST", body, headers: { "HX-Request": "true" } });
    if (!response.ok) throw new Error(await response.text());
    return response;
  };
  sending = true;
  try {
    const { url } = await post(action, [["parts", parts.length]]);
    history.pushState({}, "", url);
    await refresh(url);
    watch();
    for (const part of parts) await post(url, part.map(({ file, name }) => ["files", file, name]));
  } catch (error) {
    const cause = error instanceof TypeError ? UNREACHABLE : error.message;
    showFailure(`The upload stopped. ${cause} It is safe to add all the files again.`);
  }
  sending = false;
}

async function walk(entry) {
  const ask = (call) => new Promise(call);
  if (entry.isFile) return [{ file: await ask(entry.file.bind(entry)), name: entry.fullPath.slice(1) }];
  const [reader, found] = [entry.createReader(), []];
  // A folder gives its entries a hundred at a time.
  for (let some; (some = await ask(reader.readEntries.bind(reader))).length; ) {
    for (const inner of some) found.push(...(await walk(inner)));
  }
  return found;
}

on("change", "#drop input", ({ files }) =>
  send([...files].map((file) => ({ file, name: file.webkitRelativePath || file.name }))),
);
// A drop that misses the box would open the file in place of the page.
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    one("#drop")?.classList.toggle("over", type === "dragover");
  });
}
document.addEventListener("drop", async ({ dataTransfer }) => {
  if (!one("#drop")) return;
  const items = [...dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? walk(entry) : [{ file, name: file.name }];
  });
  try {
    send((await Promise.all(found)).flat());
  } catch {
    showFailure("The browser could not open all of that folder, so nothing was sent. Pack it as a ZIP.");
  }
});
addEventListener("beforeunload", (event) => sending && event.preventDefault());
addEventListener("popstate", () => location.reload());
watch();

// What every page of the team's shares: refusals, dialogs, keys and editable rows.

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

function showFailure(message) {
  const dialog = one("dialog[open]");
  if (!dialog) {
    one("#failure span").textContent = message;
    one("#failure").hidden = false;
    return;
  }
  one(".failure", dialog)?.remove();
  const said = Object.assign(document.createElement("p"), { className: "failure", role: "alert" });
  dialog.append(said);
  said.textContent = message;
}

// Brings the page up to date, and keeps its scroll positions.
const refresh = (url = location.href) =>
  htmx.ajax("GET", url, { target: "main", select: "main", swap: "outerMorph" });

// While the agents are at work on what the page shows.
let waiting = false;
setInterval(async () => {
  const busy = one("dialog[open]") || one("#note textarea")?.value || document.hidden;
  if (waiting || busy || !one("[data-pending]")) return;
  waiting = true;
  await refresh();
  waiting = false;
}, 700);

let unsaved; // A long form that has been edited.
const UNREACHABLE = "Shortlist cannot be reached. Check the connection, and try again.";
document.addEventListener("htmx:error", () => showFailure(UNREACHABLE));
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const { status, headers } = ctx.response;
  if (status >= 400) {
    // A proxy's own error page is no message.
    return showFailure(headers.get("content-type")?.startsWith("text/plain") ? ctx.text : UNREACHABLE);
  }
  one("#failure").hidden = true;
  const form = ctx.sourceElement;
  if (form === unsaved) unsaved = undefined;
  if (form.method === "post" && !headers.has("HX-Redirect")) {
    one("dialog[open]")?.close();
    if (!form.matches("[data-keep]")) form.reset();
  }
});

// On a phone, the current tab can be beyond the edge.
for (const tab of all(".tabbar [aria-current]")) tab.parentNode.scrollLeft = tab.offsetLeft - innerWidth / 3;

// A reload must not repeat the notice.
const address = new URL(location);
for (const name of ["did", "done"]) address.searchParams.delete(name);
history.replaceState(history.state, "", address);
if (!one("#notice form")) setTimeout(() => one("#notice")?.remove(), 6000);
on("click", "[data-dismiss]", (button) => (button.closest(".note").hidden = true));

function openDialog(id, values) {
  const dialog = document.getElementById(id);
  const form = one("form", dialog);
  one(".failure", dialog)?.remove();
  if (values) form.reset();
  for (const [name, value] of Object.entries(values ?? {})) {
    const input = form.elements.namedItem(name);
    if (input) input[input.type === "checkbox" ? "checked" : "value"] = value ?? "";
    for (const text of all(`[data-text=${name}]`, dialog)) text.textContent = value;
  }
  dialog.showModal();
}
on("click", "[data-open]", ({ dataset }) => openDialog(dataset.open, JSON.parse(dataset.fill ?? null)));
on("click", "[data-close]", (button) => button.closest("dialog").close());

const keysAreOn = () => localStorage.keys !== "off";
function showKeys() {
  one("[name=keys]").checked = keysAreOn();
  document.body.classList.toggle("no-keys", !keysAreOn());
}
showKeys();
on("change", "[name=keys]", (box) => {
  localStorage.keys = box.checked ? "on" : "off";
  showKeys();
});

const FIELDS = "input:not([type=checkbox]), textarea, select, [contenteditable]";
document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) return target.form?.requestSubmit();
  if (one("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches(FIELDS)) return event.key === "Escape" && target.type !== "search" && target.blur();
  if (!keysAreOn()) return;
  const key = event.key.toLowerCase();
  const owners = all("[data-key]").filter((e) => e.dataset.key === key && e.checkVisibility());
  const owner = owners.find((element) => "first" in element.dataset) ?? owners[0];
  const rows = all("[data-row]");
  if (owner) {
    event.preventDefault();
    // A key that is held down must not decide on one candidate after another.
    if (!event.repeat) owner.matches(FIELDS) ? owner.focus() : owner.click();
  } else if (key === "j" || key === "k") {
    const at = rows.indexOf(one("[data-row]", target.closest("tr, li, article") ?? document.head));
    rows[Math.max(0, at + (key === "j" ? 1 : -1))]?.focus();
  } else if (key === "x") {
    target.closest("tbody tr")?.querySelector("[type=checkbox]")?.click();
  }
});

on("click", "[data-add]", (button) => {
  const { dataset } = button;
  const list = document.getElementById(dataset.add);
  list.append(document.getElementById(`new-${dataset.add}`).content.cloneNode(true));
  for (const [name, value] of Object.entries(JSON.parse(dataset.fill ?? "{}"))) {
    one(`[name=${name}]`, list.lastElementChild).value = value;
  }
  if (dataset.fill) button.disabled = list.dispatchEvent(new Event("input", { bubbles: true }));
  one(".input", list.lastElementChild).focus();
});
on("click", "[data-remove]", (button) => {
  const [row, section] = [button.closest("li"), button.closest("section")];
  const next = row.nextElementSibling;
  row.dispatchEvent(new Event("input", { bubbles: true }));
  row.remove();
  (next ? one(".input", next) : one("[data-add]", section)).focus();
});
on("input", "#rubric", () => one("#preview").replaceChildren());
on("input", "#rubric, .sections, #article", (form) => (unsaved = form));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
on("input", "[data-clears]", ({ dataset }) => document.getElementById(dataset.clears).replaceChildren());
on("change", "[data-reveal]", (select) => (one("button", select.form).hidden = false));
on("click", "[data-copy]", async (button) => {
  const input = document.getElementById(button.dataset.copy);
  input.select();
  if (!navigator.clipboard) return; // Only HTTPS and this machine have one.
  await navigator.clipboard.writeText(input.value);
  one("span", button).textContent = "Copied";
});
document.addEventListener("htmx:after:swap", () => one("#secret")?.select());

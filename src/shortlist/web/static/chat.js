// Following a request's steps as they happen.

let stream;
let kept; // What was typed, and must outlive a swap that it did not cause.

function follow() {
  const log = one("#log");
  log.scrollTop = log.scrollHeight;
  stream?.close();
  const steps = one("[data-events]");
  if (!steps) return;
  stream = new EventSource(steps.dataset.events);
  stream.onmessage = ({ data }) => {
    steps.innerHTML = JSON.parse(data);
    log.scrollTop = log.scrollHeight;
  };
  stream.addEventListener("done", () => {
    stream.close();
    refresh();
  });
}

let edited = false;
on("input", "#edits", () => (edited = true));
on("reset", "#edits", () => (edited = false));
document.addEventListener("htmx:before:swap", () => {
  kept = { request: one("#request").value, edits: edited && one("#edits").cloneNode(true) };
  if (kept.edits) all("select", one("#edits")).forEach((old, n) => (all("select", kept.edits)[n].value = old.value));
});
document.addEventListener("htmx:after:swap", () => {
  one("#request").value = kept.request;
  if (kept.edits) {
    one("#edits").replaceWith(kept.edits);
    htmx.process(kept.edits);
  }
  if (document.activeElement === document.body) one("#request").focus();
  follow();
});
on("click", "[data-say]", (button) => {
  one("#request").value = button.textContent;
  button.form.requestSubmit();
});
follow();

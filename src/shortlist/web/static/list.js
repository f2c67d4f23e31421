// Ticking rows of the ranked list. A dialog names exactly those that it will change.

const boxes = () => all("#ticked [name=id]");
const ticked = () => boxes().filter((box) => box.checked);
const MOST_NAMED = 8;
let lastTicked;

function showTicks() {
  const [ids, compare] = [ticked().map((box) => box.value), one("[data-compare]")];
  if (!compare) return;
  one(".bulk").hidden = !ids.length;
  one("[data-count]").textContent = `${ids.length} ticked`;
  const fits = ids.length >= 2 && ids.length <= 5;
  Object.assign(compare, { inert: !fits, textContent: fits ? "Compare" : "Compare 2 to 5" });
  compare.href = `${compare.dataset.compare}?${new URLSearchParams(ids.map((id) => ["id", id]))}`;
  const everyone = ids.length === boxes().length;
  Object.assign(one("[data-tick-all]"), { checked: everyone, indeterminate: ids.length && !everyone });

  const names = ticked().map((box) => one("[data-row]", box.closest("tr")).textContent);
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  for (const place of all("[data-ticked]")) {
    const input = (value) => Object.assign(document.createElement("input"), { type: "hidden", name: "id", value });
    place.replaceChildren(names.slice(0, MOST_NAMED).join(", ") + more, ...ids.map(input));
  }
  for (const button of all("[data-verb]")) {
    const heading = `${button.dataset.verb} ${ids.length} application${ids.length === 1 ? "" : "s"}`;
    button.dataset.fill = JSON.stringify({ heading });
  }
}

on("click", "[data-tick-all]", ({ checked }) => {
  for (const box of boxes()) box.checked = checked;
  showTicks();
});
on("click", "#ticked [name=id]", (box, event) => {
  const ends = [lastTicked, box].map((end) => boxes().indexOf(end));
  if (event.shiftKey && !ends.includes(-1)) {
    for (const between of boxes().slice(Math.min(...ends), Math.max(...ends) + 1)) between.checked = box.checked;
  }
  lastTicked = box;
  showTicks();
});
// With nothing ticked, a decision's key means the row in focus.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (!keysAreOn() || ctrlKey || metaKey || ticked().length || !["a", "r"].includes(key)) return;
  target.closest("tbody tr")?.querySelector("[name=id]").click();
}, { capture: true });
// Enter on a box would press the form's first button.
on("keydown", "#ticked [type=checkbox]", (_, event) => event.key === "Enter" && event.preventDefault());
on("keydown", "[name=q]", (_, event) => event.key === "ArrowDown" && one("[data-row]")?.focus());
addEventListener("pageshow", showTicks); // Back restores the ticks.

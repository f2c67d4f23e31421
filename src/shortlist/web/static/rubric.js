// The rubric's rows, and the advert's sentences that they came from.

const USES = { must: "Must-have", nice: "Nice-to-have", condition: "Condition" };
const sentences = all("[data-sentence]");
const rubricRows = () => all("#rubric .editable > li");
const sentencesOf = (row) => (row?.dataset.sentences?.match(/\d+/g) ?? []).map((number) => sentences[number]);

function useOf(row) {
  const need = one("[name=must]", row);
  if (!need) return "condition";
  return need.value === "true" ? "must" : "nice";
}

function lightSentences() {
  const uses = new Map(sentences.map((sentence) => [sentence, new Set()]));
  for (const row of rubricRows()) {
    for (const sentence of sentencesOf(row)) uses.get(sentence).add(useOf(row));
  }
  for (const [sentence, found] of uses) {
    const codes = Object.keys(USES).filter((code) => found.has(code));
    sentence.dataset.uses = codes.join(" ");
    sentence.title = codes.map((code) => USES[code]).join(", ") || "Add as a requirement";
  }
}

function countDoubts() {
  const left = all("#requirements .doubtful").length;
  if (!one("#doubts")) return;
  one("#doubts").hidden = !left;
  one("#doubts b").textContent = `${left} requirement${left === 1 ? "" : "s"} to check.`;
}

// A box that is not ticked sends nothing, so each that is says which row it is in.
let added = 0;
function keyNewRows() {
  for (const key of all("#rubric [name$=_row][value='']")) {
    key.value = one("[type=checkbox]", key.closest("li")).value = `new-${++added}`;
  }
}

const rowWatcher = new MutationObserver(() => {
  keyNewRows();
  lightSentences();
  countDoubts();
});
for (const list of all("#rubric .editable")) rowWatcher.observe(list, { childList: true });
on("change", "#rubric [name=must]", lightSentences);
lightSentences();

// Only the pane scrolls, so the row stays where it is.
function bringIntoView(sentence) {
  const pane = one("#advert");
  const [within, box] = [pane.getBoundingClientRect(), sentence.getBoundingClientRect()];
  if (box.top >= within.top && box.bottom <= within.bottom) return;
  const calm = matchMedia("(prefers-reduced-motion)").matches;
  const top = box.top - within.top - Math.max(0, within.height - box.height) / 2;
  pane.scrollBy({ top, behavior: calm ? "auto" : "smooth" });
}

on("focusin", "body", (_, { target }) => {
  const own = sentencesOf(target.closest("#rubric .editable > li"));
  for (const sentence of sentences) sentence.classList.toggle("current", own.includes(sentence));
  if (own.length) bringIntoView(own[0]);
});

function addRequirement(sentence) {
  const row = one("#new-requirements").content.firstElementChild.cloneNode(true);
  row.dataset.sentences = sentence.dataset.sentence;
  one("[name=source]", row).value = sentence.textContent;
  one("[name=text]", row).value = sentence.textContent.replace(/[\s.;,:]+$/, "");
  one("#requirements").append(row);
  row.dispatchEvent(new Event("input", { bubbles: true }));
  return row;
}

on("click", "[data-sentence]", (sentence) => {
  if (!getSelection().isCollapsed && getSelection().containsNode(sentence, true)) return; // They are copying it.
  const row = rubricRows().find((row) => sentencesOf(row).includes(sentence)) ?? addRequirement(sentence);
  one(".input", row).focus({ preventScroll: true });
  row.scrollIntoView({ block: "nearest" });
});

// The advert is one stop for Tab, and the arrows move within it.
on("focusin", "[data-sentence]", (focused) => {
  for (const sentence of sentences) sentence.tabIndex = sentence === focused ? 0 : -1;
});
on("keydown", "[data-sentence]", (sentence, event) => {
  const at = Number(sentence.dataset.sentence);
  const moves = { ArrowDown: at + 1, ArrowRight: at + 1, ArrowUp: at - 1, ArrowLeft: at - 1, Home: 0, End: sentences.length - 1 };
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key in moves) sentences[moves[event.key]]?.focus();
  else if (event.key === "Enter" || event.key === " ") sentence.click();
  else return;
  event.preventDefault();
});

// These boxes wrap, and still hold one line.
on("keydown", "#rubric textarea:not([name=accepted])", (_, event) => {
  if (event.key === "Enter" && !event.isComposing) event.preventDefault();
});

// A question that nobody has worded follows its condition, when that is saved.
on("input", "#rubric [name=condition]", (text) => {
  const question = one("[data-suggested]", text.closest("li"));
  if (question) question.value = "";
});
on("input", "#rubric [name=question]", (question) => delete question.dataset.suggested);

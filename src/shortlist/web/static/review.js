// Lighting a quote up in the CV, and keeping half a note.

let lastQuote;

function light(name, link) {
  const marks = all("[data-quotes]").filter((mark) => mark.dataset.quotes.split(" ").includes(name));
  for (const lit of all(".lit")) lit.classList.remove("lit");
  one("[data-quote][aria-current]")?.removeAttribute("aria-current");
  for (const mark of marks) mark.classList.add("lit");
  link?.setAttribute("aria-current", "true");
  const calm = matchMedia("(prefers-reduced-motion)").matches;
  marks[0]?.scrollIntoView({ block: "center", behavior: calm ? "auto" : "smooth" });
  return marks.length > 0;
}

// While another file is shown, the link itself leads to the CV.
on("click", "[data-quote]", (link, event) => {
  lastQuote = link;
  if (light(link.dataset.quote, link)) event.preventDefault();
});
on("click", "[data-back]", (_, event) => {
  if (!lastQuote) return;
  event.preventDefault();
  lastQuote.scrollIntoView({ block: "center" });
});
if (location.hash) light(location.hash.slice(1));

// Half a note waits in this tab while its writer looks at someone else.
const draft = `note ${location.pathname}`;
const restoreDraft = () => one("#note") && (one("#note textarea").value = sessionStorage[draft] ?? "");
restoreDraft();
document.addEventListener("htmx:after:swap", restoreDraft);
on("input", "#note textarea", ({ value }) => (sessionStorage[draft] = value));
on("reset", "#note", () => sessionStorage.removeItem(draft));

// The rich-text editor. The form sends its HTML, which the server sanitises.

const source = one("#html");
const holder = source.parentElement.appendChild(document.createElement("div"));
const lists = [{ list: "bullet" }, { list: "ordered" }];
const editor = new Quill(holder, {
  theme: "snow",
  formats: ["header", "bold", "italic", "underline", "strike", "script", "code", "link", "list", "indent", "blockquote", "code-block", "table"],
  modules: {
    table: true,
    toolbar: [[{ header: 2 }, { header: 3 }], ["bold", "italic", "link"], [...lists, "blockquote"], ["clean"]],
    keyboard: { bindings: { tab: null, indent: null, outdent: null } }, // Tab leaves the editor.
  },
});
// Quill knows only plain cells of one line, and would run the others together or split them.
editor.clipboard.normalizeHTML = function (pasted) {
  for (const cell of all("th, td", pasted)) {
    for (const block of all("p, li, div, br", cell)) block.after(" ");
    const plain = Object.assign(pasted.createElement("td"), { textContent: cell.textContent.trim() });
    cell.replaceWith(plain);
  }
  Object.getPrototypeOf(this).normalizeHTML.call(this, pasted);
};
editor.setContents(editor.clipboard.convert({ html: source.value }));
editor.history.clear();
editor.root.classList.add("prose");
Object.assign(editor.root, { role: "textbox", ariaMultiLine: "true", ariaLabel: "Text", dir: "auto" });
one(".ql-tooltip input").ariaLabel = "Link";
source.hidden = true;
on("click", "#text-label", () => editor.focus());
editor.on("text-change", () => {
  source.value = editor.getSemanticHTML();
  source.dispatchEvent(new Event("input", { bubbles: true }));
});

// The rich-text editor. The form sends its HTML, which the server sanitises.

const source = one("#html");
const holder = source.parentElement.appendChild(document.createElement("div"));
const lists = [{ list: "bullet" }, { list: "ordered" }];
const editor = new Quill(holder, {
  theme: "snow",
  formats: ["header", "bold", "italic", "underline", "strike", "code", "link", "list", "indent", "blockquote", "code-block", "table"],
  modules: {
    table: true,
    toolbar: [[{ header: 2 }, { header: 3 }], ["bold", "italic", "link"], [...lists, "blockquote"], ["clean"]],
    keyboard: { bindings: { tab: null, indent: null, outdent: null } }, // Tab leaves the editor.
  },
});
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

// Dropping a card on a column presses the card's own button for that stage.

let dragged;
const buttonFor = (column) => dragged && one(`[data-to=${column.dataset.stage}]`, dragged);

function markColumns() {
  for (const column of all("[data-stage]")) column.classList.toggle("takes", Boolean(buttonFor(column)));
}

on("dragstart", "article", (card, event) => {
  dragged = card;
  event.dataTransfer.setData("text/plain", "");
  markColumns();
});
on("dragend", "article", () => {
  dragged = undefined;
  markColumns();
});
on("dragover", "[data-stage]", (column, event) => buttonFor(column) && event.preventDefault());
on("drop", "[data-stage]", (column, event) => {
  event.preventDefault();
  buttonFor(column)?.click();
});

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
on("dragover", "[data-stage]", (_, event) => dragged && event.preventDefault());
on("drop", "[data-stage]", (column, event) => {
  event.preventDefault();
  if (!dragged || column.contains(dragged)) return;
  const allowed = all("[data-to]", dragged).map((button) => button.dataset.to);
  if (buttonFor(column)) buttonFor(column).click();
  else showFailure(`From here it can go to ${allowed.join(" or ")}. To go back, open it and undo the move.`);
});

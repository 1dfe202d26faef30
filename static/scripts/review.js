// The arrow keys step through the rounds. A press that comes while the next round is loading goes one further.
const box = document.querySelector('[name="round"]');
let wanted = Number(box?.defaultValue);

addEventListener("pageshow", () => (wanted = Number(box?.defaultValue)));
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!box || !step || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || event.target.matches("input")) return;
  if (wanted + step < 1 || wanted + step > box.dataset.last) return;
  wanted += step;
  location.search = `round=${wanted}`;
});

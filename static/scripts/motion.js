// Only new cards move, and the result comes last. The table is already in its final state,
// so nothing here can hold up a move.
const SLIDE_MS = 260;
const TURN_MS = 280;
const STEP_MS = 150;
const LONGEST_DEAL_MS = 2400;

const all = (root, selector) => [...root.querySelectorAll(selector)];
const play = (element, frames, delay, duration) =>
  element.animate(frames, { delay, duration, easing: "ease-out", fill: "backwards" });

function slide(card, source, at) {
  const [from, to] = [source, card].map((element) => element.getBoundingClientRect());
  const start = { translate: `${from.left - to.left}px ${from.top - to.top}px`, scale: 0.5, opacity: 0 };
  play(card, [start, { opacity: 1, offset: 0.3 }, {}], at, SLIDE_MS);
}

function turnOver(card, at) {
  const back = card.appendChild(card.firstElementChild.cloneNode());
  back.setAttribute("href", back.getAttribute("href").replace(/#.*/, "#back"));
  back.animate({ opacity: [1, 1] }, at + TURN_MS / 2).onfinish = () => back.remove();
  card.animate({ transform: ["none", "scaleX(0)", "none"] }, { delay: at, duration: TURN_MS });
}

function showAt(elements, at, oldTexts) {
  for (const element of elements) {
    if (oldTexts.has(element.textContent)) continue;
    play(element, { opacity: [0, 1] }, at, 180);
    if (element.matches(".alone .verdict")) element.animate({ fontSize: [0, 0], padding: [0, 0], margin: [0, 0] }, at);
  }
}

// Chips, counts and the chart keep their old values until the cards are down.
function holdFigures(before, table, at) {
  const old = all(before, ".figure").map((figure) => figure.textContent);
  const [line, oldLine] = [table, before].map((root) => root.querySelector("polyline"));
  const points = line?.getAttribute("points");
  const figures = all(table, ".figure");
  if (figures.length === old.length) figures.forEach((figure, index) => (figure.dataset.was = old[index]));
  line?.setAttribute("points", oldLine.getAttribute("points"));
  setTimeout(() => {
    for (const figure of figures) delete figure.dataset.was;
    line?.setAttribute("points", points);
  }, at);
}

function dealBlackjack(table, cards, wasHidden, oldTexts) {
  const [hole, , ...drawn] = all(table, ".dealer .card");
  const turns = hole.dataset.card !== "back" && (wasHidden || cards.includes(hole));
  const step = Math.min(STEP_MS, LONGEST_DEAL_MS / cards.length);
  let at = 0;
  for (const card of cards.filter((card) => !drawn.includes(card))) {
    slide(card, table.querySelector(".corner"), at);
    showAt(all(card.closest(".hand"), ".total:not(.late)"), at + SLIDE_MS, oldTexts);
    at += step;
  }
  if (turns) {
    turnOver(hole, at && (at += SLIDE_MS - step));
    at += TURN_MS;
  }
  for (const card of cards.filter((card) => drawn.includes(card))) {
    slide(card, table.querySelector(".corner"), at);
    at += 1.5 * step;
  }
  return at + SLIDE_MS - step;
}

function layOutWar(table, cards) {
  const step = Math.min(cards.length > 2 ? 1.4 * STEP_MS : STEP_MS, LONGEST_DEAL_MS / cards.length);
  const waste = cards.filter((card) => card.nextElementSibling);
  const end = (cards.length - 1) * step + SLIDE_MS + (waste.length ? TURN_MS : 0);
  cards.forEach((card, index) => {
    slide(card, table.querySelector(`.holder.${card.closest(".far") ? "far" : "near"} .pile`), index * step);
  });
  for (const card of waste) turnOver(card, end);
  return end;
}

function resizePiles(before, table, at) {
  const counts = all(before, ".pile").map((pile) => pile.dataset.count);
  all(table, ".pile").forEach((pile, index) => {
    const top = pile.querySelector("use");
    if (counts[index] === "0") for (const part of all(pile, "svg > :not(.place)")) play(part, { opacity: [0, 1] }, at, SLIDE_MS);
    if (top) play(top, { translate: [`0 ${pile.dataset.count - counts[index]}px`, "0 0"] }, at, SLIDE_MS);
  });
}

document.getElementById("main").addEventListener("table:changed", ({ detail: { before, table } }) => {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const old = before.dataset.round === table.dataset.round ? all(before, "[data-card]") : [];
  const places = new Set(old.map((card) => card.dataset.place));
  const cards = all(table, "[data-card]").filter((card) => !places.has(card.dataset.place));
  cards.sort((first, second) => first.dataset.place - second.dataset.place);
  const wasHidden = old.some((card) => card.dataset.card === "back");
  if (!cards.length && (!wasHidden || table.querySelector('[data-card="back"]'))) return;

  const oldTexts = new Set(old.length ? all(before, ".late, .total").map((each) => each.textContent) : []);
  const end = table.matches(".war") ? layOutWar(table, cards) : dealBlackjack(table, cards, wasHidden, oldTexts);
  resizePiles(before, table, end);
  holdFigures(before, table, end);
  showAt(all(table, ".late"), end, oldTexts);
});

// While the table has a #poll, ask whether anything has changed. The server answers 204 if not.
const OFTEN_MS = 700;
const SELDOM_MS = 5000;
const room = document.getElementById("main");
let timer;
let pressing = false;

function schedule(wait = document.hidden ? SELDOM_MS : OFTEN_MS) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const poll = document.getElementById("poll");
    if (!poll) return;
    if (!pressing) poll.dispatchEvent(new Event("poll"));
    schedule();
  }, wait);
}

// A button that is replaced between the press and the release gets no click.
addEventListener("pointerdown", () => (pressing = true));
for (const end of ["pointerup", "pointercancel", "contextmenu", "blur"]) addEventListener(end, () => (pressing = false));
room.addEventListener("htmx:beforeOnLoad", (event) => {
  if (pressing && event.detail.elt.id === "poll") event.preventDefault();
});

room.addEventListener("table:changed", () => schedule());
document.addEventListener("visibilitychange", () => schedule(document.hidden ? SELDOM_MS : 0));
schedule();

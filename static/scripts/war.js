// War plays by itself: flip, let the round be seen, flip again.
const PAUSE_MS = 900;
const room = document.getElementById("main");
let playing = false;
let timer;

function setPlaying(on) {
  const button = document.getElementById("auto");
  playing = on && Boolean(button);
  clearTimeout(timer);
  if (button) button.textContent = playing ? "Pause" : "Auto-play";
}

function flip() {
  if (!document.getElementById("trouble").hidden) setPlaying(false);
  else if (document.hidden) timer = setTimeout(flip, PAUSE_MS);
  else document.getElementById("flip").click();
}

room.addEventListener("click", ({ target }) => {
  if (target.id !== "auto") return;
  setPlaying(!playing);
  if (playing) flip();
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  room.addEventListener(failure, () => setPlaying(false));
}

room.addEventListener("table:changed", ({ detail: { table } }) => {
  setPlaying(playing);
  if (!playing) return;
  const ends = table.getAnimations({ subtree: true }).map((motion) => motion.effect.getComputedTiming().endTime);
  timer = setTimeout(flip, Math.max(0, ...ends) + PAUSE_MS);
});

// War plays by itself: flip, let the round be seen, flip again.
const PAUSE_MS = 900;
const room = document.getElementById("main");
let playing = false;
let timer, pausedByPointer;

function setPlaying(on) {
  const button = document.getElementById("auto");
  playing = on && Boolean(button);
  clearTimeout(timer);
  if (button) button.textContent = playing ? "Pause" : "Auto-play";
}

function flip() {
  if (document.hidden) timer = setTimeout(flip, PAUSE_MS);
  else document.getElementById("flip").click();
}

// Pause as the finger goes down: a reply may replace the button before it comes up, and then there is no click.
room.addEventListener("pointerdown", ({ target }) => {
  pausedByPointer = playing && target.id === "auto";
  if (pausedByPointer) setPlaying(false);
});

room.addEventListener("click", ({ target, detail: clicks }) => {
  if (target.closest("summary")) setPlaying(false);
  if (target.id !== "auto" || (pausedByPointer && clicks)) return;
  setPlaying(!playing);
  if (playing) flip();
});

room.addEventListener("table:failed", () => setPlaying(false));

room.addEventListener("table:changed", ({ detail: { table } }) => {
  setPlaying(playing);
  if (!playing || table.querySelector(".waiting:not(.for-you)")) return;
  const ends = table.getAnimations({ subtree: true }).map((motion) => motion.effect.getComputedTiming().endTime);
  timer = setTimeout(flip, Math.max(0, ...ends) + PAUSE_MS);
});

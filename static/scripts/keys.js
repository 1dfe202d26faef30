// A key presses the button that names it in aria-keyshortcuts. Players can turn this off.
const DOUBLE_PRESS_MS = 300;
const room = document.getElementById("main");
let on = remembered();
let last = { key: "", at: -Infinity };

function remembered() {
  try {
    return localStorage.getItem("keys") !== "off";
  } catch {
    return true; // Storage is blocked.
  }
}

function show() {
  document.documentElement.classList.toggle("keys", on);
  const box = document.getElementById("keys");
  if (box) box.checked = on;
}

room.addEventListener("table:changed", show);
room.addEventListener("change", ({ target }) => {
  if (target.id !== "keys") return;
  on = target.checked;
  show();
  localStorage.setItem("keys", on ? "on" : "off");
});
show();

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key === " " ? "Space" : event.key;
  const presses = key === "Enter" || key === "Space";
  const typing = event.target.matches('input:not([type="checkbox"]), select');
  if (event.repeat) {
    if (key === "Enter" || (presses && !typing)) event.preventDefault();
    return;
  }
  // Enter twice on Hit must not deal again if the first one ended the round.
  const doubled = key === last.key && event.timeStamp - last.at < DOUBLE_PRESS_MS && room.querySelector(".blackjack");
  last = { key, at: event.timeStamp };
  if (!on || typing || !/^\w+$/.test(key)) return;
  if (presses && (doubled || event.target.matches('a, summary, input, button:not([aria-disabled="true"])'))) return;
  const button = room.querySelector(`[aria-keyshortcuts~="${key}" i]:not([aria-disabled="true"])`);
  if (!button) return;
  event.preventDefault();
  button.click();
});

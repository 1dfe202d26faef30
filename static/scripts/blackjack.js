// Chips add to the bet: with several seats at one screen, to the bet that was touched last.
const room = document.getElementById("main");
let chosen = "";

room.addEventListener("focusin", ({ target }) => {
  if (target.name === "bet") chosen = target.id;
});

room.addEventListener("click", ({ target }) => {
  const chip = target.closest("[data-adds]");
  const bet = chip && (document.getElementById(chosen) ?? room.querySelector('[name="bet"]'));
  if (!bet) return;
  const adds = Number(chip.dataset.adds);
  const now = Math.max(0, parseInt(bet.value.replaceAll(",", ""), 10) || 0);
  bet.value = adds ? Math.min(now + adds, bet.dataset.most) : "";
  document.getElementById("announcer").textContent = `Bet ${bet.value || "cleared"}.`;
});

"""Fifty players who move without pause, against two workers."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles

from .players import Player
from .server import serving

PLAYERS, SECONDS = 50, 20


def play_until(player: Player, end: float) -> list[float]:
    """Any error ends the benchmark."""
    waits = []
    while time.monotonic() < end:
        waits.append(1000 * player.move(htmx=True))
    return waits


def main() -> None:
    with serving(workers=2) as server, ThreadPoolExecutor(PLAYERS) as pool:
        players = [Player(server.port) for _ in range(PLAYERS)]
        for player in players:
            player.sit()
            for _ in range(3):
                player.move(htmx=True)
        ends = [time.monotonic() + SECONDS] * PLAYERS
        waits = [wait for each in pool.map(play_until, players, ends) for wait in each]
    slowest = quantiles(waits, n=100)[-1]
    rate = len(waits) / SECONDS
    print(f"No errors. {rate:.0f} moves a second; median {median(waits):.0f} ms, 99th percentile {slowest:.0f} ms")


if __name__ == "__main__":
    main()

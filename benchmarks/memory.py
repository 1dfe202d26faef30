"""One worker's memory over 100,000 moves, in thousands of games. It reads /proc, so it needs Linux."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .players import Player, StandingPlayer, WarPlayer
from .server import serving

PLAYERS = (Player, Player, StandingPlayer, WarPlayer)
STAGES, GAMES, MOVES_A_GAME = 10, 50, 50


def worker_megabytes(server: int) -> int:
    statuses = []
    for path in Path("/proc").glob("[0-9]*/status"):
        try:
            statuses.append(path.read_text())
        except OSError:
            continue
    children = [status for status in statuses if f"PPid:\t{server}\n" in status]
    return max(int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) for status in children) // 1024


def play_games(player: Player) -> None:
    for _ in range(GAMES):
        player.sit()
        for _ in range(MOVES_A_GAME):
            player.move(htmx=True)


def main() -> None:
    with serving() as server, ThreadPoolExecutor(len(PLAYERS)) as pool:
        players = [player(server.port) for player in PLAYERS]
        for stage in range(1, STAGES + 1):
            list(pool.map(play_games, players))
            moves = stage * len(PLAYERS) * GAMES * MOVES_A_GAME
            print(f"{moves:,} moves: {worker_megabytes(server.process.pid)} MB", flush=True)


if __name__ == "__main__":
    main()

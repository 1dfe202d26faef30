"""Kills the server under load, again and again, and looks for every move that it had answered."""

import http.client
import json
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from cardsite.engine.records.verify import verify

from .players import Player
from .server import Server, free_port, serving


class Witness(Player):
    """Remembers the last turn that each of its games was answered with."""

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.turns: dict[str, int] = {}
        self.answered = 0

    def play_until_cut_off(self) -> None:
        self.connection.close()  # It may have sat idle for longer than the server keeps it.
        with suppress(OSError, http.client.HTTPException):
            while True:
                self.move(htmx=True)
                self.turns[self.path] = int(self.field("turn"))
                self.answered += 1

    def look_for_its_moves(self) -> None:
        self.connection.close()
        for path, turn in self.turns.items():
            self.send(f"{path}record.json")
            verify(json.loads(self.html))
            self.send(path)
            # One more may have been stored whose answer never came.
            if not turn <= int(self.field("turn")) <= turn + 1:
                raise AssertionError(f"{path} was answered at turn {turn}, and is now at {self.field('turn')}.")
            self.turns[path] = int(self.field("turn"))


def _play_then_kill(server: Server, witnesses: list[Witness], moves: int) -> None:
    goal = sum(witness.answered for witness in witnesses) + moves
    with ThreadPoolExecutor(len(witnesses)) as pool:
        playing = [pool.submit(witness.play_until_cut_off) for witness in witnesses]
        while not any(each.done() for each in playing) and sum(witness.answered for witness in witnesses) < goal:
            time.sleep(0.01)
        cut_off_early = any(each.done() for each in playing)
        server.kill()
    for each in playing:
        each.result()  # Raises any error that a player was given.
    if cut_off_early:
        raise AssertionError("A player was cut off before the kill.")


def kill_under_load(folder: str | Path, kills: int, players: int) -> int:
    """How many moves were answered."""
    port, pauses = free_port(), random.Random(1)
    witnesses = [Witness(port) for _ in range(players)]
    for life in range(kills + 1):
        with serving(folder, workers=2, port=port) as server:
            for witness in witnesses:
                witness.look_for_its_moves()
                if not life:
                    witness.sit()
                    witness.move(htmx=True)
                    witness.turns[witness.path] = int(witness.field("turn"))
            if life < kills:
                _play_then_kill(server, witnesses, pauses.randrange(50, 200))
    return sum(witness.answered for witness in witnesses)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        answered = kill_under_load(scratch, kills=20, players=20)
    print(f"After 20 kills, all {answered:,} answered moves were there, and every record verified.")

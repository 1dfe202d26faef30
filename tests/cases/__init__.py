"""Worked rounds, shuffle vectors and whole records, with their right answers."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def read_cases(name):
    return [json.loads(line) for line in (FOLDER / name).read_text(encoding="utf-8").splitlines()]

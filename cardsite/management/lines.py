"""What the commands for scripts share."""

import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cardsite.engine.errors import EngineError
from cardsite.engine.files import parse_json, read_text, split_objects


def read_input(name: str) -> str:
    try:
        if name == "-":
            return read_text(sys.stdin.buffer)
        with Path(name).open("rb") as file:
            return read_text(file)
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror}.") from None
    except EngineError as error:
        raise CommandError(f"{name}: {error}") from None


class LineCommand(BaseCommand):
    """Answers each JSON object of a file with one line. One that cannot be answered spoils no other."""

    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="one JSON object a line, or - for standard input")

    def answer(self, line: object) -> dict[str, Any]:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        for text in split_objects(read_input(options["file"])):
            try:
                answer = self.answer(parse_json(text))
            except EngineError as error:
                answer = {"error": str(error)}
            self.stdout.write(json.dumps(answer))

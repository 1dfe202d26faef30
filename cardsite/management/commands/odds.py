from typing import Any

from django.conf import settings

from cardsite.engine.odds.questions import answer

from ..lines import LineCommand


class Command(LineCommand):
    help = "Give each legal move's exact value, or the house edge, for each line of a file."

    def answer(self, line: object) -> dict[str, Any]:
        return answer(line, settings.TABLES)

from typing import Any

from django.conf import settings

from cardsite.engine.stacked import play_stacked

from ..lines import LineCommand


class Command(LineCommand):
    help = "Play one round of blackjack or War from stacked cards, for each line of a file."

    def answer(self, line: object) -> dict[str, Any]:
        return play_stacked(line, settings.TABLES)

"""A player's days: their calendar, their run, and the daily's tile in the lobby."""

from calendar import MONDAY, SUNDAY, Calendar
from datetime import date, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.formats import date_format, get_format
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from cardsite.accounts.models import Player
from cardsite.core.language import ENGLISH

from ..days import DAILY_HANDS, earliest_day
from ..models import DAILY, Status
from ..queries import coached_tables, own_entries
from ..scores import format_score

DAY = timedelta(days=1)


class PlayedDay(NamedTuple):
    key: str
    status: str
    score: int | None
    round_count: int

    @property
    def is_finished(self) -> bool:
        return self.score is not None

    @property
    def is_ranked(self) -> bool:
        return self.is_finished and self.status == Status.COUNTS

    @property
    def given_up(self) -> str:
        return format_score(self.score or 0)

    @property
    def spoken(self) -> str:
        if not self.is_finished:
            return pgettext("a day’s challenge", "unfinished")
        # Translators: read out after a day of the month. The score is what the player's mistakes cost, in bets.
        words = _("gave up %(score)s") if self.is_ranked else _("played later, and gave up %(score)s")
        return words % {"score": self.given_up}

    @property
    def style(self) -> str:
        if not self.is_finished:
            return "begun"
        return "unranked" if not self.is_ranked else "ranked" if self.score else "perfect"


class Cell(NamedTuple):
    day: date
    is_offered: bool
    played: PlayedDay | None


class Month(NamedTuple):
    first: date
    weeks: list[list[Cell]]
    earlier: date | None
    later: date | None
    run: int
    longest_run: int


class DailyTile(NamedTuple):
    today: PlayedDay | None
    run: int
    hands: int = DAILY_HANDS


def present_lobby(player: Player | None) -> DailyTile | None:
    if not coached_tables():
        return None
    played = _played_days(player)
    return DailyTile(played.get(timezone.localdate()), _current_run(_runs(played)))


def present_month(player: Player | None, wanted: date) -> Month:
    """Return the month that a day is in, or the nearest that has any days to open."""
    played, today, offered_from = _played_days(player), timezone.localdate(), earliest_day()
    oldest = min([offered_from, *played])
    first, runs = max(oldest, min(wanted, today)).replace(day=1), _runs(played)
    weeks = [
        [Cell(day, offered_from <= day <= today or day in played, played.get(day)) for day in week]
        for week in Calendar(_first_weekday()).monthdatescalendar(first.year, first.month)
    ]
    later = (first + 31 * DAY).replace(day=1)
    neighbours = first - DAY if first > oldest else None, later if later <= today else None
    return Month(first, weeks, *neighbours, _current_run(runs), max(runs.values(), default=0))


def name_day(day: date) -> str:
    # Translators: a date in full, in the letters of Django's date filter.
    return date_format(day, _("j F Y"))


def _first_weekday() -> int:
    """Return the day that the reader's week begins on. Django counts from Sunday, and its English is American."""
    return MONDAY if get_language() == ENGLISH else (SUNDAY + int(get_format("FIRST_DAY_OF_WEEK"))) % 7


def _played_days(player: Player | None) -> dict[date, PlayedDay]:
    rows = own_entries(player).filter(table=DAILY).values_list("challenge", *PlayedDay._fields)
    return {date.fromisoformat(day): PlayedDay(*fields) for day, *fields in rows}


def _runs(played: dict[date, PlayedDay]) -> dict[date, int]:
    """Return, for each day that was finished on the day, how many in a row that made."""
    runs: dict[date, int] = {}
    for day in sorted(day for day, entry in played.items() if entry.is_ranked):
        runs[day] = runs.get(day - DAY, 0) + 1
    return runs


def _current_run(runs: dict[date, int]) -> int:
    """Return the run that ends today or, since today can still be played, yesterday."""
    today = timezone.localdate()
    return runs.get(today) or runs.get(today - DAY, 0)

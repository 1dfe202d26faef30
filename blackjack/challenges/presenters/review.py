"""An entry in the review and in History, where the value given up takes the place of chips."""

from collections.abc import Sequence
from itertools import accumulate

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from cardsite.games.models import Seat
from cardsite.games.presenters.charts import Flag, LineChart
from cardsite.games.presenters.review import Scene, Step
from cardsite.games.summary import Figure, Summary

from ...presenters import review
from ..models import POINTS_A_BET, Entry, EntryState
from ..scores import HandMark, format_cost, format_score, marks_of

EXPLANATION = gettext_lazy(
    "Given up is what the mistakes cost on average, in bets, so 0 is perfect. "
    "Hands won and lost are luck as well, and do not rank."
)


def present_summary(state: EntryState, seat: Seat) -> Summary:
    entry = state.game
    right = {"count": marks_of(entry).count(HandMark.RIGHT), "total": entry.round_count}
    figures = [
        # Translators: a short label for what the mistakes cost, in bets.
        Figure(_("Given up"), format_cost(sum(entry.finished_costs))),
        Figure(pgettext("count of hands", "Right"), _("%(count)s of %(total)s") % right),
        Figure(pgettext("count of hands", "Won"), str(seat.wins)),
        Figure(pgettext("count of hands", "Lost"), str(seat.losses)),
    ]
    return Summary(figures, [str(EXPLANATION)])


def present_scene(state: EntryState, number: int) -> Scene:
    return _with_costs(state.game, review.present_scene(state, number))


def present_move(state: EntryState, step: Step) -> Scene | None:
    scene = review.present_move(state, step)
    return scene and _with_costs(state.game, scene)


def sparklines(seats: Sequence[Seat]) -> dict[int, LineChart]:
    return {pk: _chart(entry) for pk, entry in _entries(seats).items()}


def describe_results(seats: Sequence[Seat]) -> dict[int, str]:
    return {pk: _describe(entry, entry.score) for pk, entry in _entries(seats).items() if entry.score is not None}


def _describe(entry: Entry, score: int) -> str:
    # Translators: %(score)s is what a player's mistakes cost, in bets.
    words = _("Gave up %(score)s") if entry.is_ranked else _("Unranked: %(score)s")
    return words % {"score": format_score(score)}


def _entries(seats: Sequence[Seat]) -> dict[int, Entry]:
    entries = Entry.objects.only("costs", "round_count", "score", "status").in_bulk([seat.game_id for seat in seats])
    return {seat.pk: entries[seat.game_id] for seat in seats if seat.game_id in entries}


def _with_costs(entry: Entry, scene: Scene) -> Scene:
    return scene._replace(chart=_chart(entry, scene.chart.marked, scene.chart.flags)) if scene.chart else scene


def _chart(entry: Entry, marked: int = 0, flags: Sequence[Flag] = ()) -> LineChart:
    """Chart the value given up so far. The line falls with each mistake, as a line of chips would."""
    totals = [-round(total * POINTS_A_BET) for total in accumulate(entry.finished_costs, initial=0)]
    title, points = _("Bets given up"), list(enumerate(totals))
    return LineChart(title, points, lambda value: format_score(-value), marked=marked, flags=flags, is_inverted=True)

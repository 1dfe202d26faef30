"""The count in a review: the true count through a shoe, and where the player lost it."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cardsite.core.language import join_sentences
from cardsite.core.numbers import number, signed
from cardsite.engine.blackjack.round import Round as EngineRound
from cardsite.engine.blackjack.shoe import shoe_size
from cardsite.engine.cards import parse_cards
from cardsite.engine.odds import hilo
from cardsite.engine.odds.questions import in_round
from cardsite.games.presenters.charts import Flag, LineChart
from cardsite.games.presenters.review import Step

from ..models import BlackjackState, CountCheck, Round
from . import phrases
from .counting import can_count


class CountReview(NamedTuple):
    now: str
    chart: LineChart
    checks: list[tuple[str, str]]  # A sentence, with the link to where it went wrong.


def review_count(state: BlackjackState, row: Round, steps: Sequence[EngineRound], step: Step) -> CountReview | None:
    """Return the count through this round's shoe, if the reviewed player counts in this game or has done."""
    game, checks = state.game, CountCheck.objects.filter(seat=state.reviewed_seat).order_by("round_number")
    if not can_count(game.table_rules) or not (state.reviewed_seat.counting_on or checks.exists()):
        return None
    size = shoe_size(game.table_rules)
    nearby = (row.number - row.dealt // 4, min(game.round_count, row.number + size // 4))  # A round has four cards.
    rounds = game.rounds.filter(number__range=nearby, seed_number=row.seed_number).order_by("number")
    numbers, written = zip(*rounds.values_list("number", "cards"), strict=True)
    cards, start = list(map(parse_cards, written)), numbers[0] - 1
    runnings = list(accumulate(map(hilo.running_count, cards), initial=0))
    unseen = [size - dealt for dealt in accumulate(map(len, cards), initial=0)]
    asked = list(checks.filter(round_number__range=(numbers[0], numbers[-1])))
    counts = list(map(hilo.true_count, runnings, unseen))
    if step.move:
        left = in_round(steps[step.move - 1], row.cards_gone()).unseen
        now = _say_count(hilo.running_count_of(left), sum(left))
    else:
        now = _say_count(runnings[row.number - start], unseen[row.number - start])
    return CountReview(now, _chart(counts, start, row.number, asked), _tell_checks(asked, start))


def _say_count(running: int, unseen: int) -> str:
    return phrases.say_count(running, hilo.true_count(running, unseen))


def _chart(counts: list[int], start: int, marked: int, checks: list[CountCheck]) -> LineChart:
    lost = [check.round_number for check in checks if not check.is_right]
    return LineChart(
        _("The true count through this shoe"),
        list(enumerate(counts)),
        signed,
        bounds=(-2, 2),
        marked=marked - start,
        flags=[Flag(at - start, _("Count lost"), Step(at).link) for at in lost],
        ends=(
            pgettext("the start of a shoe", "Shuffle"),
            _("Round %(number)s") % {"number": number(start + len(counts) - 1)},
        ),
    )


def _tell_checks(checks: list[CountCheck], start: int) -> list[tuple[str, str]]:
    """Name the rounds in which each wrong count was lost: those since the table last told the player the count."""
    told = []
    for since, check in zip([start, *(check.round_number for check in checks)], checks, strict=False):
        if not check.is_right:
            told.append((_tell_loss(check, since + 1), Step(since + 1).link))
    return told or [(_("You had the count right each time that you gave it in this shoe."), "")] * bool(checks)


def _tell_loss(check: CountCheck, first: int) -> str:
    rounds = {"first": number(first), "last": number(check.round_number)}
    where = _("You lost the count in rounds %(first)s to %(last)s.") % rounds
    if first == check.round_number:
        where = _("You lost the count in round %(number)s.") % {"number": number(first)}
    counts = {"said": signed(check.said or 0), "count": signed(check.running)}
    if check.said is None:
        # Translators: "it" is the running count.
        truth = _("It was %(count)s.") % counts
    else:
        truth = _("You said %(said)s, and it was %(count)s.") % counts
    return join_sentences(where, truth)

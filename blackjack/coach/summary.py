"""How a game went for a seat: its score and accuracy, and how much of the score was luck."""

from math import sqrt

from django.db.models import Sum
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardsite.core.language import join_sentences
from cardsite.core.numbers import number, signed_chips
from cardsite.engine.chips import CHIP
from cardsite.engine.odds.terms import has_coach
from cardsite.games.accuracy import Accuracy
from cardsite.games.models import Seat
from cardsite.games.summary import Figure, Summary, rounds_won, tone_of

from ..models import BlackjackState, Departure
from .accuracy import accuracies
from .strategies import strategy_for

FEWEST_ROUNDS = 30
ORDINARY_LUCK = 2.3  # About 19 games in 20 are within this many times the root of the sum of squared bets.
ROUND_FROM = 100 * CHIP  # From here on, skill and luck are shown in whole chips, which fit a phone.


def present_summary(state: BlackjackState, seat: Seat) -> Summary:
    rules = state.game.table_rules
    score = seat.chips - rules.starting_chips * CHIP
    figures = [Figure(_("Score"), signed_chips(score), tone_of(score))] if rules.betting else rounds_won(seat)
    if not has_coach(rules):
        return Summary(figures)
    accuracy = accuracies([seat])[seat.pk]
    figures, notes = [*figures, Figure(_("Accuracy"), str(accuracy))], [_explain_accuracy(accuracy)]
    if not rules.betting:
        return Summary(figures, notes)
    edge, skill = _edge_and_skill(state, seat)
    luck = score - edge - skill  # The rest after rounding, so that the three add up.
    figures += _skill_and_luck(skill, luck)
    return Summary(figures, [*notes, _explain_parts(score, edge, skill, luck), _comment_on_luck(seat, luck)])


def _edge_and_skill(state: BlackjackState, seat: Seat) -> tuple[int, int]:
    grades = Departure.objects.filter(seat=seat, round_number__lte=state.game.round_count)
    skill = grades.aggregate(skill=Sum("worth", default=0.0))["skill"]
    return round(-strategy_for(state.game.table_rules).house_edge / 100 * seat.staked), round(skill)


def _skill_and_luck(*parts: int) -> list[Figure]:
    """Round both alike, but never a small loss to 0, which stands for faultless play."""
    in_whole_chips = max(map(abs, parts)) >= ROUND_FROM
    skill, luck = ((round(part, -2) or part) if in_whole_chips else part for part in parts)
    return [
        Figure(_("Skill"), signed_chips(skill), tone_of(skill)),
        Figure(_("Luck"), signed_chips(luck), tone_of(luck)),
    ]


def _explain_accuracy(accuracy: Accuracy) -> str:
    if not accuracy:
        return _("There is no accuracy yet: it counts the moves made without a hint.")
    moves = ngettext(
        "The accuracy is %(accuracy)s, from %(count)s move made without a hint.",
        "The accuracy is %(accuracy)s, from %(count)s moves made without a hint.",
        accuracy.graded,
    ) % {"accuracy": accuracy, "count": number(accuracy.graded)}
    mistakes = ngettext("There was %(count)s mistake.", "There were %(count)s mistakes.", accuracy.mistakes)
    return join_sentences(moves, mistakes % {"count": number(accuracy.mistakes)})


def _explain_parts(*parts: int) -> str:
    score, edge, skill, luck = map(signed_chips, parts)
    return _(
        "The score of %(score)s is the house edge (%(edge)s), plus skill (%(skill)s), plus luck (%(luck)s). "
        "Skill is what the moves off the chart were worth, so 0 is faultless play."
    ) % {"score": score, "edge": edge, "skill": skill, "luck": luck}


def _comment_on_luck(seat: Seat, luck: int) -> str:
    if seat.rounds < FEWEST_ROUNDS:
        return ngettext(
            "It takes %(count)s round to say whether that much luck is ordinary.",
            "It takes %(count)s rounds to say whether that much luck is ordinary.",
            FEWEST_ROUNDS,
        ) % {"count": FEWEST_ROUNDS}
    usual = ORDINARY_LUCK * sqrt(seat.staked_squares)
    chips = round(usual / CHIP)
    within = ngettext(
        "With these bets, 19 games in 20 have luck within %(count)s chip either way.",
        "With these bets, 19 games in 20 have luck within %(count)s chips either way.",
        chips,
    ) % {"count": number(chips)}
    if abs(luck) <= usual:
        verdict = _("That much luck is ordinary.")
    else:
        verdict = _("That much luck is unusually good.") if luck > 0 else _("That much luck is unusually bad.")
    return join_sentences(verdict, within)

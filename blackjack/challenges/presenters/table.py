"""A challenge's table: blackjack's felt and moves, with a row of marks in place of the chips."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext
from django_stubs_ext import StrOrPromise

from cardsite.core.language import join_sentences
from cardsite.engine.blackjack.moves import legal_moves
from cardsite.engine.blackjack.round import Round
from cardsite.games.forms import SubmittedValues
from cardsite.games.presenters.table import Switch
from cardsite.games.text import Speakers, seat_speakers

from ...coach import phrases
from ...coach.hints import Coaching, Remark
from ...models import MISTAKE, Departure
from ...presenters import controls, felt, headlines, narration
from ...presenters.table import BlackjackTable, hand_in_turn, latest_steps, present_shoe
from ..models import Challenge, EntryState, Status
from ..scores import HandMark, format_cost, marks_of
from .result import Result, present_result

NOT_RANKED: dict[str, StrOrPromise] = {
    Status.LATE: gettext_lazy("This challenge has closed, so your score will not be ranked."),
    Status.REMOVED: gettext_lazy("The challenge’s maker removed your entry, so your score will not be ranked."),
    Status.SECOND: gettext_lazy(
        "You have another try at this challenge that began earlier, so this one will not be ranked."
    ),
}


@dataclass(kw_only=True)
class ChallengeTable(BlackjackTable):
    marks: tuple[HandMark, ...]
    given_up: str  # Between hands.
    challenge_path: str
    result: Result | None


def present_table(state: EntryState, submitted: SubmittedValues) -> ChallengeTable:
    entry, speakers, live = state.game, seat_speakers(state), state.game.live_round
    round_ = entry.steps[-1] if entry.steps else None
    next_deal = controls.Dock("bet", deal_label=_("Next hand") if round_ else pgettext("button", "Deal"))
    dock = controls.present_dock(state, legal_moves(live)) if live else next_deal
    return ChallengeTable(
        round_number=entry.round_on_table,
        felt=_felt(state, round_, speakers),
        story=narration.narrate(round_, speakers) if round_ else "",
        new_cards=narration.new_cards(latest_steps(entry), speakers) if round_ else "",
        caption=headlines.caption(round_, speakers) if round_ else "",
        news=list(filter(None, _news(state, speakers))),
        mode=dock.mode,
        in_turn=hand_in_turn(live) if live else None,
        switches=(Switch("remarks", _("A word from the coach after a hand"), state.viewer_seat.remarks_on),),
        shoe=present_shoe(entry),
        purse=controls.present_purse(state),
        dock=dock,
        own_bet=None,
        # Only once the hand is over: partway through a split, a remark would be a hint.
        coach=Coaching(False, None, _remark(state) if round_ and not live and state.viewer_seat.remarks_on else None),
        new_shoe=False,
        marks=marks_of(entry),
        given_up=format_cost(sum(entry.costs)) if round_ and not live else "",
        challenge_path=Challenge(key=entry.challenge_id).get_absolute_url(),
        result=present_result(entry, entry.read_challenge()) if entry.finished else None,
    )


def _felt(state: EntryState, round_: Round | None, speakers: Speakers) -> felt.Felt:
    seat = felt.seats_in_round(round_, speakers)[0] if round_ else felt.ShownSeat(0, "", speakers[0].picture)
    headline = headlines.round_headline(round_, speakers) if round_ else None
    return felt.build_felt(state.game.table_rules, round_, [seat._replace(own=True)], headline)


def _news(state: EntryState, speakers: Speakers) -> list[str]:
    entry = state.game
    if not entry.steps:
        welcome = ngettext(
            "Everyone gets the same %(count)s hand. Only your choices count, and not whether you win.",
            "Everyone gets the same %(count)s hands. Only your choices count, and not whether you win.",
            entry.hands,
        )
        return [str(NOT_RANKED.get(entry.status, welcome % {"count": entry.hands}))]
    if entry.live_round or entry.finished:
        return [headlines.hand_ended(latest_steps(entry), speakers)]
    has_closed = entry.status == Status.COUNTS and not entry.read_challenge().is_open
    return [str(NOT_RANKED.get(Status.LATE if has_closed else entry.status, ""))]


def _remark(state: EntryState) -> Remark:
    """Name the costliest mistake of the hand that has just ended."""
    entry = state.game
    mistakes = Departure.objects.filter(MISTAKE, seat=state.viewer_seat, round_number=entry.round_count)
    if not entry.costs[-1] or not (found := list(mistakes.order_by("worth"))):
        return Remark(_("You played that hand right."), right=True)
    worst = phrases.remark_in_bets(found[0], entry.steps[found[0].position])
    if (count := len(found)) == 1:
        return Remark(worst, right=False)
    among = ngettext(
        "That was the costliest of %(count)s mistake.", "That was the costliest of %(count)s mistakes.", count
    )
    return Remark(join_sentences(worst, among % {"count": count}), right=False)

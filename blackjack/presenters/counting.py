"""The table of a player who is counting: no totals, a tray in place of the number of cards, and a question."""

from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardsite.core.numbers import signed
from cardsite.engine.blackjack.round import Round
from cardsite.engine.cards import PACK
from cardsite.games.forms import SubmittedValues

from ..coach import counting
from ..models import BlackjackState, CountCheck
from .felt import Felt, ShownHand

TRAY_HEIGHT = 120  # Of a full one, in its picture.


class Tray(NamedTuple):
    """A discard tray that has room for the whole shoe."""

    height: str
    spoken: str


class CountQuestion(NamedTuple):
    typed: str = ""
    reply: str = ""  # Once it is answered.
    right: bool = False


def present_tray(dealt: int, decks: int) -> Tray:
    """Draw the discards exactly, and say them about as well as an eye can judge."""
    if not dealt:
        return Tray("0", _("An empty discard tray"))
    height = TRAY_HEIGHT * min(1, dealt / (decks * len(PACK)))
    count = round(dealt, -1) or dealt
    spoken = ngettext("A discard tray with about %(count)s card", "A discard tray with about %(count)s cards", count)
    return Tray(f"{height:.1f}", spoken % {"count": count})


def present_question(state: BlackjackState, submitted: SubmittedValues) -> CountQuestion | None:
    if not counting.is_check_due(state):
        return None
    if check := counting.latest_check(state):
        return CountQuestion(reply=_reply(check), right=check.is_right)
    return CountQuestion(typed=next(iter(submitted.get("count", [])), ""))


def without_totals(felt: Felt, round_: Round) -> Felt:
    seats = [seat._replace(hands=tuple(map(_without_total, seat.hands))) for seat in felt.seats]
    dealer = felt.dealer and _without_total(felt.dealer)._replace(label=_dealer_label(round_))
    return replace(felt, dealer=dealer, seats=seats)


def _without_total(hand: ShownHand) -> ShownHand:
    return hand._replace(total="?", points="?")


def _dealer_label(round_: Round) -> str:
    if round_.over and round_.dealer.natural:
        return _("Dealer has blackjack")
    return _("Dealer busts") if round_.over and round_.dealer.bust else _("Dealer")


def _reply(check: CountCheck) -> str:
    counts = {"running": signed(check.running)}
    if check.is_right:
        return _("Right: the running count is %(running)s.") % counts
    if check.said is None:
        return _("The running count is %(running)s. Carry on from there.") % counts
    counts["said"] = signed(check.said)
    return _("The running count is %(running)s, and not %(said)s. Carry on from there.") % counts

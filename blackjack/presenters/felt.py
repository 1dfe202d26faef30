"""A round as anyone may see it. The face-down card stops here: no template is given the state."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from cardsite.core import numbers
from cardsite.engine.blackjack.hand import Hand, PlayerHand, total
from cardsite.engine.blackjack.round import Round, Stake
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.settle import Outcome, hand_net, net, outcome, verdict
from cardsite.engine.chips import CHIP
from cardsite.games.presenters.cards import ShownCard, face_down, face_up
from cardsite.games.presenters.friends import NO_BADGES, Badges
from cardsite.games.presenters.table import Headline
from cardsite.games.text import Speaker, Speakers

from ..words import name_total
from .rules_text import Inscription, inscription

CHIP_VALUES = (1, 5, 25, 100, 500)
MANY_SEATS = 5  # From here on a phone shows all but one seat as a strip.
TONES = {1: "won", 0: "even", -1: "lost"}
RESULTS = {
    # Translators: under a hand on the felt, where there is room for about eight letters.
    "won": pgettext_lazy("result of a hand", "Won"),
    "even": pgettext_lazy("result of a hand", "Tie"),
    "lost": pgettext_lazy("result of a hand", "Lost"),
}


class ShownChip(NamedTuple):
    amount: str
    colour: str  # The largest chip that the amount holds.


class ShownHand(NamedTuple):
    cards: tuple[ShownCard, ...]
    total: str
    points: str = ""  # The total with no word, where there is little room.
    result: str = ""
    tone: str = ""
    bet: ShownChip | None = None
    winnings: ShownChip | None = None
    active: bool = False
    bust: bool = False
    settled: bool = False
    label: str = ""  # The dealer's total, as a dealer would say it.

    @property
    def without_cards(self) -> "ShownHand":
        """What is drawn around the cards. It recurs, as they do not, and so can be a piece."""
        return self._replace(cards=())


class BetBox(NamedTuple):
    id: str  # htmx keeps what was typed for as long as this stays the same.
    value: str
    most: str


class Summary(NamedTuple):
    """What takes the cards' place where a seat has no room for them."""

    totals: tuple[tuple[str, bool], ...]  # Each with whether it is bust.
    gain: str = ""
    tone: str = ""
    early_result: str = ""  # Of a lone hand that is out before the round is over.
    bet: str = ""


class NamePlate(NamedTuple):
    number: int
    name: str
    picture: str
    chips: str
    chips_value: str
    badges: Badges


class ShownSeat(NamedTuple):
    number: int
    name: str
    picture: str
    hands: tuple[ShownHand, ...] = ()
    gain: str = ""  # The round's result in a word or a figure.
    tone: str = ""
    status: str = ""  # What keeps it out of play, or its bet or insurance.
    chips: str = ""  # Or its wins, at a table without any.
    chips_value: str = ""  # As a number for scripts.
    bet_box: BetBox | None = None
    own: bool = False
    featured: bool = False  # Large on a phone.
    badges: Badges = NO_BADGES
    portrait: bool = False  # At the end, its picture stands where it has no cards.
    crowned: bool = False

    @property
    def active(self) -> bool:
        return any(hand.active for hand in self.hands)

    @property
    def classes(self) -> str:
        states = {"active": self.active, "own": self.own, "featured": self.featured, "winning": self.crowned}
        return " ".join([self.picture, f"h{len(self.hands)}", *(name for name, holds in states.items() if holds)])

    @property
    def plate(self) -> NamePlate:
        return NamePlate(self.number, self.name, self.picture, self.chips, self.chips_value, self.badges)

    @property
    def summary(self) -> Summary:
        totals = tuple((hand.points, hand.bust) for hand in self.hands)
        if self.gain:
            return Summary(totals if len(totals) == 1 else (), self.gain, self.tone)
        if len(self.hands) != 1:
            return Summary(totals)
        [hand] = self.hands
        return Summary(totals, early_result=hand.result, bet=hand.bet.amount if hand.bet else "")


@dataclass
class Felt:
    inscription: Inscription
    headline: Headline | None
    dealer: ShownHand | None
    seats: list[ShownSeat]
    layout: str

    @property
    def has_several(self) -> bool:
        return len(self.seats) > 1


def build_felt(rules: Rules, round_: Round | None, seats: list[ShownSeat], headline: Headline | None) -> Felt:
    own, in_turn = (next((seat for seat in seats if getattr(seat, name)), None) for name in ("own", "active"))
    featured = own if own and own.hands and len(seats) < MANY_SEATS else (in_turn or own)
    if featured and len(seats) > 1:
        seats = [seat._replace(featured=True) if seat is featured else seat for seat in seats]
    layout = "alone" if len(seats) == 1 else f"several of-{len(seats)} {'featuring' if featured else 'level'}"
    return Felt(inscription(rules), headline, dealer_hand(round_) if round_ else None, seats, layout)


def dealer_hand(round_: Round) -> ShownHand:
    dealer = round_.dealer
    if not round_.over:
        cards = face_down(dealer.places[0]), face_up(round_.upcard, dealer.places[1])
        points = name_total(total([round_.upcard], round_.rules))
        label = (
            _("Dealer shows an ace") if round_.upcard.rank == "A" else _("Dealer shows %(points)s") % {"points": points}
        )
        return ShownHand(cards, points, label=label)
    return ShownHand(
        _face_up_cards(dealer), _total(dealer), label=_dealer_label(dealer), bust=dealer.bust, settled=True
    )


def seats_in_round(round_: Round, speakers: Speakers) -> dict[int, ShownSeat]:
    return {stake.seat: _seat(round_, stake, speakers[stake.seat]) for stake in round_.stakes}


def _seat(round_: Round, stake: Stake, who: Speaker) -> ShownSeat:
    hands, insurance = round_.hands_of(stake.seat), round_.insurance_of(stake.seat)
    status = _("Insured for %(chips)s") % {"chips": numbers.chips(insurance)} if insurance else ""
    seat = ShownSeat(stake.seat, who.label, who.picture, tuple(_hand(round_, hand) for hand in hands), status=status)
    if not round_.over:
        return seat
    tone, gain = TONES[verdict(round_, stake.seat)], net(round_, stake.seat)
    if gain:
        return seat._replace(tone=tone, gain=numbers.signed_chips(gain))
    return seat._replace(tone=tone, gain=pgettext("result of a hand", "Push") if stake.bet else str(RESULTS[tone]))


def _dealer_label(dealer: Hand) -> str:
    if dealer.natural:
        return _("Dealer has blackjack")
    points = {"points": dealer.total.points}
    if dealer.bust:
        return _("Dealer busts with %(points)s") % points
    # Translators: "makes" is for a total that the dealer drew to, and "has" for the first two cards.
    return (_("Dealer makes %(points)s") if len(dealer.cards) > 2 else _("Dealer has %(points)s")) % points


def _hand(round_: Round, hand: PlayerHand) -> ShownHand:
    shown = ShownHand(
        _face_up_cards(hand),
        _total(hand),
        str(hand.total.points),
        bet=_chip(hand.bet),
        active=not round_.over and hand is round_.hand,
        bust=hand.bust,
    )
    if round_.over:
        return _settled(shown, outcome(round_, hand), hand_net(round_, hand))
    if hand.bust or hand.surrendered:
        result = pgettext("result of a hand", "Bust") if hand.bust else pgettext("result of a hand", "Given up")
        return shown._replace(result=result, tone="lost")
    return shown


def _settled(hand: ShownHand, result: Outcome, gain: int) -> ShownHand:
    tone = {Outcome.BLACKJACK: "won", Outcome.WIN: "won", Outcome.PUSH: "even"}.get(result, "lost")
    if not hand.bet:
        words = pgettext("result of a hand", "Bust") if hand.bust else str(RESULTS[tone])
    elif gain:
        # Translators: under a hand on the felt, where there is little room.
        words = (_("Won %(chips)s") if gain > 0 else _("Lost %(chips)s")) % {"chips": numbers.chips(abs(gain))}
    else:
        words = pgettext("result of a hand", "Push")
    return hand._replace(result=words, tone=tone, winnings=_chip(max(0, gain)), settled=True)


def _chip(hundredths: int) -> ShownChip | None:
    if not hundredths:
        return None
    return ShownChip(numbers.chips(hundredths), str(max(value for value in CHIP_VALUES if value * CHIP <= hundredths)))


def _face_up_cards(hand: Hand) -> tuple[ShownCard, ...]:
    return tuple(map(face_up, hand.cards, hand.places))


def _total(hand: Hand) -> str:
    return str(hand.total.points) if hand.total.points == hand.rules.target else name_total(hand.total)

"""A round of War as anyone may see it. The order of the piles stops here."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cardsite.core.language import join_sentences
from cardsite.engine.cards import PACK, Cards
from cardsite.engine.war import WarRules
from cardsite.games.presenters.cards import ShownCard, face_up
from cardsite.games.presenters.friends import NO_BADGES, Badges
from cardsite.games.presenters.table import Headline
from cardsite.games.text import Speaker, Speakers, seat_speakers

from ..models import Opponent, Round, WarState
from . import phrases

HALF = len(PACK) // 2


class Computer(Speaker):
    """The site as an opponent, which has one name in a sentence and a shorter one on the felt."""

    @property
    def label(self) -> str:
        return pgettext("the opponent’s name", "Computer")


@dataclass
class Side:
    number: int
    name: str
    picture: str
    holds: int
    groups: list[list[ShownCard]]  # One for each comparison. All but its last card were laid face down.
    took: int = 0
    tappable: bool = False  # Whether the viewer flips by pressing this pile.
    ready: bool = False  # It has flipped, and waits for the other.
    badges: Badges = NO_BADGES

    @property
    def cards(self) -> list[ShownCard]:
        return [card for group in self.groups for card in group]


@dataclass
class ShownRound:
    number: int
    sides: list[Side]
    headline: Headline | None = None
    caption: str = ""
    story: str = ""
    new_cards: str = ""


@dataclass
class Felt:
    far: Side
    near: Side
    headline: Headline | None
    rules: list[str]
    winners: list[Side]  # Once the game is over. A draw has two.
    layout: str = ""
    cry: Headline | None = None  # For a war in the last round, until the winner takes its place.

    @property
    def has_one_winner(self) -> bool:
        return len(self.winners) == 1


def build_felt(shown: ShownRound, rules: WarRules, near: int) -> Felt:
    return Felt(shown.sides[1 - near], shown.sides[near], shown.headline, phrases.describe_rules(rules)[1:], [])


def speakers_of(state: WarState) -> Speakers:
    return {1: _unseated_opponent(state)} | seat_speakers(state)


def _unseated_opponent(state: WarState) -> Speaker:
    if state.game.opponent == Opponent.COMPUTER:
        # Translators: the subject of sentences such as "%(name)s wins."
        return Computer(_("The computer"), picture="robot")
    return Speaker(_("Your friend"), picture="fox" if state.seats[0].picture_name == "owl" else "owl")


def before_the_first_round(speakers: Speakers) -> ShownRound:
    return ShownRound(0, [_side(number, speakers[number], HALF, []) for number in (0, 1)])


def show_round(row: Round, face_down: int, speakers: Speakers) -> ShownRound:
    played = row.played
    comparisons = played.comparisons(face_down)
    sides = [_side(side, speakers[side], row.holds[side], _groups(side, comparisons)) for side in (0, 1)]
    if played.winner is not None:
        sides[played.winner].took = sum(map(len, played.drawn))
    wars, told = len(comparisons) - 1, phrases.settled(played, speakers)
    headline = Headline(phrases.cry(wars), "war") if wars else None
    story = join_sentences(headline.text if headline else "", *told)
    turned = (phrases.turned(speakers[side], _compared(side, comparisons)) for side in (0, 1))
    return ShownRound(row.number, sides, headline, join_sentences(*told), story, join_sentences(*turned))


def _side(number: int, who: Speaker, holds: int, groups: list[list[ShownCard]]) -> Side:
    return Side(number, who.label, who.picture, holds, groups)


def _groups(side: int, comparisons: list[tuple[Cards, Cards]]) -> list[list[ShownCard]]:
    """Group a side's cards by comparison. Both sides' are numbered in turn, so that a war is laid out card by card."""
    groups, laid = [], 0
    for drawn in filter(None, (comparison[side] for comparison in comparisons)):
        groups.append([face_up(card, 2 * place + side) for place, card in enumerate(drawn, start=laid)])
        laid += len(drawn)
    return groups


def _compared(side: int, comparisons: list[tuple[Cards, Cards]]) -> Cards:
    return tuple(comparison[side][-1] for comparison in comparisons if comparison[side])

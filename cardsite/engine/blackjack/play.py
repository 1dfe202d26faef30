"""The round after a deal, and the round after a move."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from ..cards import Card
from ..errors import IllegalMove, InvalidArgument, OutOfCards
from ..values import one_of, quote
from .hand import Hand, PlayerHand
from .moves import INSURANCE_MOVES, bet_refusal, refusal, table_moves
from .round import Move, Round, Stake
from .rules import MOST_SEATS, Rules


class CardSource(Protocol):
    """A round's cards in the order they come: a `Shoe`, or any stacked sequence."""

    def __getitem__(self, place: int, /) -> Card: ...


def deal(rules: Rules, stakes: Sequence[Stake], source: CardSource) -> Round:
    _check_stakes(rules, stakes)
    hands = tuple(PlayerHand(rules, seat=stake.seat, bet=stake.bet) for stake in stakes)
    state = Round(rules, tuple(stakes), Hand(rules), hands)
    for _ in range(2):
        state = _deal_once_round(state, source)
    if state.upcard.rank == "A" and Move.INSURE in table_moves(rules):
        offered = tuple(stake.seat for stake in stakes if stake.chips - stake.bet >= stake.insurance)
        state = replace(state, offered=offered)
    return _advance(state, source)


def play(state: Round, move: str, source: CardSource) -> Round:
    if move not in tuple(Move):
        raise IllegalMove(f"{quote(move)} is not a move. The moves are {one_of(tuple(Move))}.")
    move = Move(move)
    if reason := refusal(state, move):
        raise IllegalMove(reason)
    return _advance(_apply(replace(state, moves=(*state.moves, move)), move, source), source)


def steps(rules: Rules, stakes: Sequence[Stake], source: CardSource, moves: Iterable[str]) -> list[Round]:
    """The round after the deal, and after each move."""
    states = [deal(rules, stakes, source)]
    for move in moves:
        if states[-1].over:
            raise IllegalMove(f"The move {quote(move)} is spare: the round was over before it.")
        states.append(play(states[-1], move, source))
    return states


def replay(rules: Rules, stakes: Sequence[Stake], source: CardSource, moves: Iterable[str]) -> Round:
    return steps(rules, stakes, source, moves)[-1]


def _check_stakes(rules: Rules, stakes: Sequence[Stake]) -> None:
    if not 1 <= len(stakes) <= MOST_SEATS:
        raise InvalidArgument(f"A round has 1 to {MOST_SEATS} seats, not {len(stakes)}.")
    if not all(isinstance(stake, Stake) and all(type(number) is int for number in stake) for stake in stakes):
        raise InvalidArgument("A stake is three whole numbers: a seat, its chips and its bet.")
    if len({stake.seat for stake in stakes}) < len(stakes):
        raise InvalidArgument("A seat plays only once in a round.")
    for stake in stakes:
        if reason := bet_refusal(rules, stake):
            raise IllegalMove(reason)


def _deal_once_round(state: Round, source: CardSource) -> Round:
    if state.rules.dealer_first:
        state = _dealer_draws(state, source)
    for index in range(len(state.hands)):
        state = _hand_draws(state, index, source)
    return state if state.rules.dealer_first else _dealer_draws(state, source)


def _apply(state: Round, move: Move, source: CardSource) -> Round:
    index, hand = state.active, state.hand
    if move in INSURANCE_MOVES:
        insured = (*state.insured, hand.seat) if move is Move.INSURE else state.insured
        return replace(state, offered=state.offered[1:], insured=insured)
    match move:
        case Move.HIT:
            return _hand_draws(state, index, source)
        case Move.DOUBLE:
            doubled = replace(hand, bet=2 * hand.bet, doubled=True, ended=True)
            return _hand_draws(_with_hands(state, index, doubled), index, source)
        case Move.SPLIT:
            halves = (replace(hand, cards=(hand.cards[i],), places=(hand.places[i],), split=True) for i in (0, 1))
            return _with_hands(state, index, *halves)
        case _:
            return _with_hands(state, index, replace(hand, ended=True, surrendered=move is Move.SURRENDER))


def _advance(state: Round, source: CardSource) -> Round:
    """Do all that needs no choice, up to the next one or the end of the round."""
    if state.offered:
        return state
    if state.dealer.natural:
        return replace(state, over=True)
    while not all(hand.ended for hand in state.hands):
        if len(state.hand.cards) == 1:
            state = _hand_draws(state, state.active, source)
        if _has_a_choice(state):
            return state
        state = _with_hands(state, state.active, replace(state.hand, ended=True))
    while _dealer_must_draw(state):
        state = _dealer_draws(state, source)
    return replace(state, over=True)


def _has_a_choice(state: Round) -> bool:
    if state.hand.total.points >= state.rules.target:
        return False
    return not (state.hand.split_ace and refusal(state, Move.SPLIT))


def _dealer_must_draw(state: Round) -> bool:
    rules, (points, soft) = state.rules, state.dealer.total
    live = [hand.total.points for hand in state.hands if hand.live]
    if not live:
        return False
    if rules.dealer_plays_to_win:
        return points < max(live)
    return points < rules.dealer_stands or (rules.hit_soft_17 and soft and points == rules.dealer_stands < rules.target)


def _with_hands(state: Round, index: int, *hands: PlayerHand) -> Round:
    return replace(state, hands=(*state.hands[:index], *hands, *state.hands[index + 1 :]))


def _hand_draws(state: Round, index: int, source: CardSource) -> Round:
    card = _next_card(state, source)
    hand = state.hands[index].given(card, len(state.cards))
    return replace(_with_hands(state, index, hand), cards=(*state.cards, card))


def _dealer_draws(state: Round, source: CardSource) -> Round:
    card = _next_card(state, source)
    return replace(state, dealer=state.dealer.given(card, len(state.cards)), cards=(*state.cards, card))


def _next_card(state: Round, source: CardSource) -> Card:
    try:
        return Card(source[len(state.cards)])
    except IndexError:
        raise OutOfCards(f"A card is missing: the round needs more than the {len(state.cards)} given.") from None

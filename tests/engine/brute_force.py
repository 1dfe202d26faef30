"""The odds again, with no method at all: deal every possible card, through the real engine."""

from fractions import Fraction

from cardsite.engine.blackjack.moves import legal_moves
from cardsite.engine.blackjack.play import replay
from cardsite.engine.blackjack.round import Move, Stake
from cardsite.engine.blackjack.settle import net
from cardsite.engine.cards import Card
from cardsite.engine.errors import OutOfCards

CARDS = [Card(f"{rank}S") for rank in "A23456789T"]
BET = 1000


def each_next(unseen):
    for index, held in enumerate(unseen):
        if held:
            yield Fraction(held, sum(unseen)), CARDS[index], (*unseen[:index], held - 1, *unseen[index + 1 :])


def value(rules, hand, upcard, unseen, move, choices):
    """The move's worth, given no dealer natural. `choices(state)` are the moves to take the best of afterwards.

    The face-down card is dealt first, as at the table. A choice is made across all that it might be.
    """

    def worth(worlds, moves):
        total, by_view = 0, {}
        while worlds:
            chance, cards, left = worlds.pop()
            try:
                state = replay(rules, [Stake(0, 100 * BET, BET)], cards, moves)
            except OutOfCards:
                assert any(left), "the shoe is too small"
                worlds += [(chance * odds, (*cards, card), rest) for odds, card, rest in each_next(left)]
                continue
            if state.over:
                total += chance * net(state, 0)
            else:
                by_view.setdefault(cards[2:], (state, []))[1].append((chance, cards, left))
        return total + sum(
            max(worth(list(alike), [*moves, each]) for each in choices(state)) for state, alike in by_view.values()
        )

    holes = [(odds, card, rest) for odds, card, rest in each_next(unseen) if {card.rank, upcard.rank} != {"A", "T"}]
    worlds = [(odds, (hand[0], card, hand[1], upcard), rest) for odds, card, rest in holes]
    return float(worth(worlds, [move]) / sum(odds for odds, _, _ in holes) / BET)


def hit_or_stand(state):
    return [Move.HIT, Move.STAND]


def split_or_stand(state):
    return [Move.SPLIT if Move.SPLIT in legal_moves(state) else Move.STAND]


def stand(state):
    return [Move.STAND]

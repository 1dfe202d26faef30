from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.engine.blackjack.hand import total
from cardsite.engine.blackjack.moves import legal_moves
from cardsite.engine.blackjack.play import deal, play, replay
from cardsite.engine.blackjack.round import Move, Stake
from cardsite.engine.blackjack.rules import DOUBLE_TOTALS, PAYOUTS, SWITCHES, Rules
from cardsite.engine.blackjack.settle import net, outcome, verdict
from cardsite.engine.blackjack.shoe import Shoe, is_spent
from cardsite.engine.cards import PACK, parse_cards
from cardsite.engine.errors import IllegalMove
from cardsite.engine.shuffle import Seed, shuffled

SEED = Seed("ab" * 32)


@st.composite
def any_rules(draw):
    target = draw(st.sampled_from([21, 21, 15, 22, 51]))
    values = {"A": st.lists(st.integers(1, 11), min_size=1, max_size=2), "K": st.integers(1, 10)}
    return Rules(
        target=target,
        dealer_stands=draw(st.integers(10, target)),
        max_hands=draw(st.integers(1, 4)),
        double_on=draw(st.sampled_from(list(DOUBLE_TOTALS))),
        blackjack_pays=draw(st.sampled_from(list(PAYOUTS))),
        card_values=draw(st.fixed_dictionaries({}, optional=values)),
        **{key: draw(st.booleans()) for key in SWITCHES},
    )


@st.composite
def whole_rounds(draw):
    """Every state of one round, and its cards. Few ranks make pairs and aces common."""
    rules, random = draw(any_rules()), draw(st.randoms(use_true_random=True))
    bets = draw(st.lists(st.integers(5, 40), min_size=1, max_size=7))
    stakes = [Stake(seat, 4000, bet * 100 * rules.betting) for seat, bet in enumerate(bets)]
    cards = random.choices(draw(st.sampled_from([PACK, parse_cards("AS AH KD TC 5S")])), k=1500)
    states = [deal(rules, stakes, cards)]
    while not states[-1].over:
        states.append(play(states[-1], random.choice(legal_moves(states[-1])), cards))
    return states, cards


def played(cards, *moves, chips=1000, **rules):
    table = Rules(**rules)
    return replay(table, [Stake(0, chips * 100, 1000 * table.betting)], parse_cards(cards), moves)


@given(whole_rounds())
def test_no_card_is_made_or_lost(whole):
    states, cards = whole
    for state in states:
        placed = [pair for hand in (state.dealer, *state.hands) for pair in zip(hand.places, hand.cards, strict=True)]
        assert sorted(placed) == list(enumerate(state.cards))
        assert list(state.cards) == cards[: len(state.cards)]


@given(whole_rounds())
def test_every_offered_move_can_be_played_and_no_other(whole):
    states, cards = whole
    for state, move in product(states, Move):
        if move in legal_moves(state):
            assert play(state, move, cards).moves == (*state.moves, move)
        else:
            with pytest.raises(IllegalMove):
                play(state, move, cards)


@given(whole_rounds())
def test_chips_add_up_and_never_go_below_zero(whole):
    end = whole[0][-1]
    natural = {"3:2": 25, "6:5": 22, "1:1": 20}[end.rules.blackjack_pays]
    tenths_back = {"blackjack": natural, "win": 20, "push": 10, "surrender": 5, "lose": 0, "bust": 0}
    for seat, chips, _ in end.stakes:
        paid = sum(hand.bet * tenths_back[outcome(end, hand)] / 10 for hand in end.hands_of(seat))
        paid += 3 * end.insurance_of(seat) * end.dealer.natural
        assert end.spare_chips(seat) >= 0
        assert end.spare_chips(seat) + paid == chips + net(end, seat)


@given(any_rules(), st.lists(st.sampled_from(parse_cards("AS KS 2S 9S")), max_size=7))
def test_a_total_is_the_best_of_every_choice_for_the_aces(rules, cards):
    sums = {sum(choice) for choice in product(*(rules.values[card.rank] for card in cards))}
    best = max((points for points in sums if points <= rules.target), default=min(sums))
    assert total(cards, rules) == (best, best > min(sums))


def test_a_split_ace_that_may_be_split_again_can_only_split_or_stand():
    assert legal_moves(played("AS TS AH 6S AD", "split", resplit_aces=True)) == ("stand", "split")


def test_insurance_uses_up_chips_that_a_double_would_need():
    assert "double" in legal_moves(played("6S 5S 5H AS", "decline", chips=20))
    assert "double" not in legal_moves(played("6S 5S 5H AS", "insure", chips=20))


def test_the_dealer_does_not_hit_a_soft_total_that_is_the_target():
    assert played("TS 5S 9H 5H AS 2S", "stand", dealer_stands=21, hit_soft_17=True).dealer.cards == ("5S", "5H", "AS")


def test_a_dealer_who_plays_to_win_stops_when_level():
    assert played("TS 2S 2H TH 9S", "stand", dealer_plays_to_win=True).dealer.cards == ("2S", "TH")


def test_a_hand_dealt_above_the_target_is_bust_against_a_natural():
    state = played("TS 9S 8H 8S", target=17, dealer_stands=13)
    assert state.dealer.natural
    assert outcome(state, state.hands[0]) == "bust"


def test_without_betting_there_is_only_hit_and_stand():
    assert legal_moves(played("8S 5S 8H AS", betting=False)) == ("hit", "stand")


@pytest.mark.parametrize("betting", [True, False])
@pytest.mark.parametrize(("cards", "expected"), [("TS TH TD 9S", 1), ("TS TH TD TC", 0), ("TS TH 9D TC", -1)])
def test_a_round_is_won_pushed_or_lost_with_or_without_chips(cards, expected, betting):
    assert verdict(played(cards, "stand", betting=betting), 0) == expected


def test_a_shoe_that_runs_out_shuffles_its_discards_and_then_new_packs():
    order, shoe = shuffled(PACK, SEED, 0), Shoe(SEED, decks=1, dealt=40)
    cards = tuple(shoe[place] for place in range(156))
    assert cards == order[40:] + shuffled(order[:40], SEED, 1) + shuffled(PACK, SEED, 2) + shuffled(PACK, SEED, 3)
    assert Counter(cards[:52]) == Counter(PACK)


def test_a_fresh_shoe_that_runs_out_has_no_discards_to_shuffle():
    assert Shoe(SEED, decks=1)[52] == shuffled(PACK, SEED, 1)[0]


@pytest.mark.parametrize(("decks", "penetration", "dealt"), [(6, 0.75, 234), (2, 0.65, 68), (5, 0.55, 143)])
def test_a_shoe_is_spent_once_its_share_is_reached(decks, penetration, dealt):
    rules = Rules(decks=decks, penetration=penetration)
    assert (is_spent(rules, dealt - 1), is_spent(rules, dealt)) == (False, True)

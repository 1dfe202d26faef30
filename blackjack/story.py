"""What happened in a round, in words. Nothing here reads the dealer's first card until the round is over."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from cardsite.engine.blackjack.hand import PlayerHand, total
from cardsite.engine.blackjack.moves import INSURANCE_MOVES
from cardsite.engine.blackjack.round import Round
from cardsite.engine.blackjack.settle import Outcome, insurance_net, net, outcome
from cardsite.engine.cards import RANK_NAMES
from cardsite.engine.chips import say_chips
from cardsite.games.sitting import Speaker
from cardsite.games.words import in_a_row, name_cards

Speakers = Mapping[int, Speaker]
MOST_SEATS_TOLD = 2
ORDINALS = ("first", "second", "third", "fourth")
VERBS = {
    Outcome.BLACKJACK: ("wins", "win"),
    Outcome.WIN: ("wins", "win"),
    Outcome.PUSH: ("pushes", "push"),
    Outcome.LOSE: ("loses", "lose"),
    Outcome.BUST: ("is bust", "are bust"),
    Outcome.SURRENDER: ("is surrendered", "are surrendered"),
}


def story(state: Round, speakers: Speakers) -> str:
    if not state.over:
        return _question(state, speakers[state.hand.seat])
    results = (_seat_story(state, stake.seat, speakers[stake.seat]) for stake in state.stakes)
    return " ".join(filter(None, [_dealer_story(state), *results]))


def in_two_parts(state: Round, speakers: Speakers) -> tuple[str, str]:
    """What to show, and what only to speak: at a full table each hand's label already shows its result."""
    if not state.over or len(state.stakes) <= MOST_SEATS_TOLD:
        return story(state, speakers), ""
    shown, spoken = [_dealer_story(state) or "Dealer had no hand to beat."], list[str]()
    for stake in state.stakes:
        who = speakers[stake.seat]
        (shown if who.is_viewer else spoken).append(_seat_story(state, stake.seat, who))
    return " ".join(shown), " ".join(spoken)


def new_cards(steps: Sequence[Round], speakers: Speakers) -> str:
    """The cards that the last move brought, for those who cannot see them arrive."""
    state, since = steps[-1], len(steps[-2].cards) if len(steps) > 1 else 0
    told = [
        f"{speakers[hand.seat].does('get')} {name_cards(cards)}."
        for hand in state.hands
        if (cards := [card for card, place in zip(hand.cards, hand.places, strict=True) if place >= since])
    ]
    if not since:
        told.append(f"Dealer shows the {state.upcard.name}.")
    if state.over:
        hole, _, *drawn = state.dealer.cards
        told.append(f"Dealer turns over the {hole.name}{f', and draws {name_cards(drawn)}' if drawn else ''}.")
    return " ".join(told)


def _question(state: Round, who: Speaker) -> str:
    hand = state.hand
    if state.offered:
        cost = say_chips(state.stake_of(hand.seat).insurance)
        held = "blackjack" if hand.natural else hand.total
        return f"{who.does('have')} {held}, and the dealer shows an ace. Insurance costs {cost}."
    hands = state.hands_of(hand.seat)
    has = who.does("have")
    if len(hands) > 1:
        has = f"{who.whose} {ORDINALS[hands.index(hand)]} hand has"
    rank = RANK_NAMES[state.upcard.rank]
    lost = (
        "Dealer has no blackjack, so insurance loses. " if state.insured and state.moves[-1] in INSURANCE_MOVES else ""
    )
    return f"{lost}{has} {hand.total} against {'an' if rank in ('8', 'ace') else 'a'} {rank}."


def _dealer_story(state: Round) -> str:
    dealer, rules = state.dealer, state.rules
    if dealer.natural:
        return "Dealer has blackjack."
    if not any(hand.live for hand in state.hands):
        return ""
    end = f"bust with {dealer.total.points}" if dealer.bust else f"stood on {dealer.total}"
    drew_on = [str(total(dealer.cards[:count], rules)) for count in range(2, len(dealer.cards))]
    if not drew_on:
        return f"Dealer {end}."
    why = " to catch up," if rules.dealer_plays_to_win else "," if len(drew_on) > 1 else ""
    return f"Dealer drew on {in_a_row(drew_on)}{why} and {end}."


def _seat_story(state: Round, seat: int, who: Speaker) -> str:
    hands, gain = state.hands_of(seat), net(state, seat)
    if len(hands) == 1 and seat not in state.insured:
        return _hand_story(state, hands[0], who, f" {say_chips(abs(gain))}" if state.rules.betting else "")
    whole = f"{who.does('win' if gain > 0 else 'lose')} {say_chips(abs(gain))}" if gain else f"{who.does('break')} even"
    paid = insurance_net(state, seat)
    insurance = f" Insurance {'pays' if paid > 0 else 'loses'} {say_chips(abs(paid))}." if paid else ""
    return f"{who.whose} {', '.join(_by_outcome(state, hands))}.{insurance} {whole}{' in all' if gain else ''}."


def _hand_story(state: Round, hand: PlayerHand, who: Speaker, amount: str) -> str:
    points = hand.total.points
    match outcome(state, hand):
        case Outcome.BLACKJACK:
            return f"Blackjack! {who.does('win')}{amount}."
        case Outcome.WIN:
            return f"{who.does('win')}{amount}{'' if state.dealer.bust else f' with {points}'}."
        case Outcome.PUSH:
            equal = "blackjack" if hand.natural else points
            return f"{who.does('have')} {equal} too: {'a push, so the bet comes back' if amount else 'a tie'}."
        case Outcome.LOSE:
            return f"{who.does('lose')}{amount} with {points}."
        case Outcome.BUST:
            return f"Bust: {points} is over {state.rules.target}. {who.does('lose')}{amount}."
        case Outcome.SURRENDER:
            return f"{who.does('give')} up half the bet:{amount}."


def _by_outcome(state: Round, hands: Sequence[PlayerHand]) -> Iterator[str]:
    """As in "20 and 19 win", "12 loses"."""
    totals = defaultdict(list)
    for hand in hands:
        totals[outcome(state, hand)].append("blackjack" if hand.natural else str(hand.total.points))
    for result, alike in totals.items():
        yield f"{in_a_row(alike)} {VERBS[result][len(alike) > 1]}"

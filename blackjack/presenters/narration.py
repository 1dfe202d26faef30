"""What happened in a round, in words. Nothing here reads the dealer's first card until the round is over."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cardsite.core.language import join_sentences, listed
from cardsite.core.numbers import chips
from cardsite.engine.blackjack.hand import PlayerHand, total
from cardsite.engine.blackjack.moves import INSURANCE_MOVES
from cardsite.engine.blackjack.round import Round
from cardsite.engine.blackjack.settle import Outcome, insurance_net, net, outcome
from cardsite.games.card_names import name_cards, name_rank
from cardsite.games.text import Speaker, Speakers

from ..words import name_total
from .phrases import SPLIT_HAND_HAS, other_hands, own_hands


def narrate(round_: Round, speakers: Speakers) -> str:
    if not round_.over:
        return _question(round_, speakers[round_.hand.seat])
    results = (_seat_story(round_, stake.seat, speakers[stake.seat]) for stake in round_.stakes)
    return join_sentences(_dealer_story(round_), *results)


def new_cards(steps: Sequence[Round], speakers: Speakers) -> str:
    """Name the cards that the last move brought, for those who cannot see them arrive."""
    round_, since = steps[-1], len(steps[-2].cards) if len(steps) > 1 else 0
    told = [
        # Translators: the cards are like "the king of hearts and the 5 of clubs".
        speakers[hand.seat].says(_("You get %(cards)s."), _("%(name)s gets %(cards)s."), cards=name_cards(cards))
        for hand in round_.hands
        if (cards := [card for card, place in zip(hand.cards, hand.places, strict=True) if place >= since])
    ]
    if not since:
        # Translators: the card is like "the king of hearts".
        told.append(_("Dealer shows %(card)s.") % {"card": name_cards([round_.upcard])})
    if round_.over:
        told.append(_dealer_cards(round_))
    return join_sentences(*told)


def _dealer_cards(round_: Round) -> str:
    hole, _upcard, *drawn = round_.dealer.cards
    card = name_cards([hole])
    if drawn:
        return _("Dealer turns over %(card)s, and draws %(cards)s.") % {"card": card, "cards": name_cards(drawn)}
    return _("Dealer turns over %(card)s.") % {"card": card}


def _question(round_: Round, who: Speaker) -> str:
    if round_.offered:
        cost = chips(round_.stake_of(round_.hand.seat).insurance)
        return join_sentences(_facing_an_ace(round_.hand, who), _("Insurance costs %(chips)s.") % {"chips": cost})
    if round_.insured and round_.moves[-1] in INSURANCE_MOVES:
        return join_sentences(_("Dealer has no blackjack, so insurance loses."), _facing(round_, who))
    return _facing(round_, who)


def _facing_an_ace(hand: PlayerHand, who: Speaker) -> str:
    if hand.natural:
        return who.says(
            _("You have blackjack, and the dealer shows an ace."),
            _("%(name)s has blackjack, and the dealer shows an ace."),
        )
    return who.says(
        _("You have %(total)s, and the dealer shows an ace."),
        _("%(name)s has %(total)s, and the dealer shows an ace."),
        total=name_total(hand.total),
    )


def _facing(round_: Round, who: Speaker) -> str:
    hand = round_.hand
    hands, values = round_.hands_of(hand.seat), {"total": name_total(hand.total), "card": name_rank(round_.upcard)}
    if len(hands) > 1:
        return SPLIT_HAND_HAS[hands.index(hand)].about(who, **values)
    # Translators: the total is like "16" or "soft 17", and the card is the dealer's, like "a king".
    return who.says(_("You have %(total)s against %(card)s."), _("%(name)s has %(total)s against %(card)s."), **values)


def _dealer_story(round_: Round) -> str:
    dealer, rules = round_.dealer, round_.rules
    if dealer.natural:
        return _("Dealer has blackjack.")
    if not any(hand.live for hand in round_.hands):
        return ""
    end = name_total(dealer.total)
    drew_on = [name_total(total(dealer.cards[:count], rules)) for count in range(2, len(dealer.cards))]
    if not drew_on:
        return (_("Dealer bust with %(total)s.") if dealer.bust else _("Dealer stood on %(total)s.")) % {"total": end}
    sentence = _drew_and_bust if dealer.bust else _drew_and_stood
    return sentence(len(drew_on), rules.dealer_plays_to_win) % {"totals": listed(drew_on), "total": end}


def _drew_and_bust(draws: int, catching_up: bool) -> str:
    if catching_up:
        return _("Dealer drew on %(totals)s to catch up, and bust with %(total)s.")
    # Translators: the totals are those at which the dealer took a card, like "12" or "12 and 15".
    return ngettext(
        "Dealer drew on %(totals)s and bust with %(total)s.",
        "Dealer drew on %(totals)s, and bust with %(total)s.",
        draws,
    )


def _drew_and_stood(draws: int, catching_up: bool) -> str:
    if catching_up:
        return _("Dealer drew on %(totals)s to catch up, and stood on %(total)s.")
    return ngettext(
        "Dealer drew on %(totals)s and stood on %(total)s.", "Dealer drew on %(totals)s, and stood on %(total)s.", draws
    )


def _seat_story(round_: Round, seat: int, who: Speaker) -> str:
    hands, gain = round_.hands_of(seat), net(round_, seat)
    if len(hands) == 1 and seat not in round_.insured:
        return _hand_story(round_, hands[0], who, chips(abs(gain)) if round_.rules.betting else "")
    told = list(_by_outcome(round_, hands, who))
    if paid := insurance_net(round_, seat):
        insurance = _("Insurance pays %(chips)s.") if paid > 0 else _("Insurance loses %(chips)s.")
        told.append(insurance % {"chips": chips(abs(paid))})
    return join_sentences(*told, _in_all(who, gain))


def _in_all(who: Speaker, gain: int) -> str:
    if gain > 0:
        return who.says(_("You win %(chips)s in all."), _("%(name)s wins %(chips)s in all."), chips=chips(gain))
    if gain < 0:
        return who.says(_("You lose %(chips)s in all."), _("%(name)s loses %(chips)s in all."), chips=chips(-gain))
    return who.says(_("You break even."), _("%(name)s breaks even."))


def _hand_story(round_: Round, hand: PlayerHand, who: Speaker, amount: str) -> str:
    """Tell how a seat's only hand did. There is no `amount` at a table without chips."""
    points = hand.total.points
    match outcome(round_, hand):
        case Outcome.BLACKJACK:
            return join_sentences(_("Blackjack!"), _wins(who, amount))
        case Outcome.WIN:
            return _wins(who, amount) if round_.dealer.bust else _wins_with(who, amount, points)
        case Outcome.PUSH:
            return _pushes(who, hand) if amount else _ties(who, hand)
        case Outcome.LOSE:
            return _loses_with(who, amount, points)
        case Outcome.BUST:
            bust = _("Bust: %(points)s is over %(target)s.") % {"points": points, "target": round_.rules.target}
            return join_sentences(bust, _loses(who, amount))
        case Outcome.SURRENDER:
            return who.says(
                _("You give up half the bet: %(chips)s."), _("%(name)s gives up half the bet: %(chips)s."), chips=amount
            )


def _wins(who: Speaker, amount: str) -> str:
    if amount:
        return who.says(_("You win %(chips)s."), _("%(name)s wins %(chips)s."), chips=amount)
    return who.says(_("You win."), _("%(name)s wins."))


def _wins_with(who: Speaker, amount: str, points: int) -> str:
    if amount:
        own, other = _("You win %(chips)s with %(points)s."), _("%(name)s wins %(chips)s with %(points)s.")
        return who.says(own, other, chips=amount, points=points)
    return who.says(_("You win with %(points)s."), _("%(name)s wins with %(points)s."), points=points)


def _loses(who: Speaker, amount: str) -> str:
    if amount:
        return who.says(_("You lose %(chips)s."), _("%(name)s loses %(chips)s."), chips=amount)
    return who.says(_("You lose."), _("%(name)s loses."))


def _loses_with(who: Speaker, amount: str, points: int) -> str:
    if amount:
        own, other = _("You lose %(chips)s with %(points)s."), _("%(name)s loses %(chips)s with %(points)s.")
        return who.says(own, other, chips=amount, points=points)
    return who.says(_("You lose with %(points)s."), _("%(name)s loses with %(points)s."), points=points)


def _pushes(who: Speaker, hand: PlayerHand) -> str:
    if hand.natural:
        return who.says(
            _("You have blackjack too: a push, so the bet comes back."),
            _("%(name)s has blackjack too: a push, so the bet comes back."),
        )
    return who.says(
        _("You have %(points)s too: a push, so the bet comes back."),
        _("%(name)s has %(points)s too: a push, so the bet comes back."),
        points=hand.total.points,
    )


def _ties(who: Speaker, hand: PlayerHand) -> str:
    if hand.natural:
        return who.says(_("You have blackjack too: a tie."), _("%(name)s has blackjack too: a tie."))
    return who.says(
        _("You have %(points)s too: a tie."), _("%(name)s has %(points)s too: a tie."), points=hand.total.points
    )


def _by_outcome(round_: Round, hands: Sequence[PlayerHand], who: Speaker) -> Iterator[str]:
    """Group the totals by outcome, as in "Your 20 and 19 win.", "Your 12 loses."."""
    if hands[0].natural:  # And so the seat's only hand.
        yield _insured_blackjack(round_, who)
        return
    totals = defaultdict(list)
    for hand in hands:
        totals[outcome(round_, hand)].append(hand.total.points)
    sentence = own_hands if who.is_viewer else other_hands
    for result, alike in totals.items():
        yield sentence(result, len(alike)) % {"name": who.name, "totals": listed(alike)}


def _insured_blackjack(round_: Round, who: Speaker) -> str:
    if round_.dealer.natural:
        return who.says(_("Your blackjack pushes."), _("%(name)s’s blackjack pushes."))
    return who.says(_("Your blackjack wins."), _("%(name)s’s blackjack wins."))

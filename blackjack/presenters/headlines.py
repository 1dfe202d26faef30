"""What the felt shows in words, as short as a dealer would say it. `narration` has the whole story."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from cardsite.core.language import join_sentences
from cardsite.core.numbers import chips, number, signed_chips
from cardsite.engine.blackjack.moves import INSURANCE_MOVES, can_play
from cardsite.engine.blackjack.round import Round
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.settle import net, verdict
from cardsite.games.card_names import name_rank
from cardsite.games.models import Seat
from cardsite.games.presenters.table import Headline
from cardsite.games.text import Speaker, Speakers

from ..words import name_total
from .phrases import SPLIT_HAND_IS_BUST, SPLIT_HAND_STANDS, other_ending, own_ending

MOST_WINNERS_NAMED = 2
MOST_LETTERS_NAMED = 16  # In the names of a round's winners.


def round_headline(round_: Round, speakers: Speakers) -> Headline | None:
    """Give the result of a round that is over: the viewer's own, or else who won."""
    if not round_.over:
        return None
    seats = [stake.seat for stake in round_.stakes]
    if own := [seat for seat in seats if speakers[seat].is_viewer]:
        return _own_result(round_, own[0])
    names = [speakers[seat].name for seat in seats if verdict(round_, seat) > 0]
    if not names:
        all_lost = all(verdict(round_, seat) for seat in seats)
        return Headline(_("Dealer wins"), "lost") if all_lost else Headline(_("Nobody wins"))
    return Headline(_round_winners(names, len(seats)), "won")


def _round_winners(names: Sequence[str], seats: int) -> str:
    count = len(names)
    if count == 1:
        return _("%(name)s wins") % {"name": names[0]}
    if count <= MOST_WINNERS_NAMED and sum(map(len, names)) <= MOST_LETTERS_NAMED:
        return _("%(first)s and %(second)s win") % {"first": names[0], "second": names[1]}
    if count == seats:
        return _("Everyone wins")
    return ngettext("%(count)s player wins", "%(count)s players win", count) % {"count": count}


def _own_result(round_: Round, seat: int) -> Headline:
    (hand, *others), gain, result = round_.hands_of(seat), net(round_, seat), verdict(round_, seat)
    amount = {"chips": chips(abs(gain))}
    if result > 0 and hand.natural and not round_.dealer.natural:
        # Translators: this and the other results of a round are in large type on the felt. Keep them short.
        return Headline(_("Blackjack! You win %(chips)s") % amount if gain else _("Blackjack!"), "blackjack")
    if result > 0:
        return Headline(_("You win %(chips)s") % amount if gain else _("You win"), "won")
    if result == 0 and (others or seat in round_.insured):
        return Headline(_("You break even"))
    if result == 0:
        return Headline(pgettext("result of a hand", "Push") if hand.bet else _("A tie"))
    if hand.surrendered and gain:
        return Headline(_("Surrendered. Lost %(chips)s") % amount, "lost")
    if hand.bust and not others:
        return Headline(_("Bust. Lost %(chips)s") % amount if gain else pgettext("result of a hand", "Bust"), "lost")
    return Headline(_("Lost %(chips)s") % amount if gain else _("Dealer wins"), "lost")


def caption(round_: Round, speakers: Speakers) -> str:
    """Say what is to be decided, and by whom."""
    if round_.over:
        return ""
    who = speakers[round_.hand.seat]
    if round_.offered:
        return "" if who.is_viewer else _("%(name)s is offered insurance.") % {"name": who.name}
    if round_.insured and round_.moves[-1] in INSURANCE_MOVES:
        return join_sentences(_("Insurance loses."), _facing(round_, who))
    return _facing(round_, who)


def _facing(round_: Round, who: Speaker) -> str:
    total, card = round_.hand.total, name_rank(round_.upcard)
    if not who.is_viewer:
        values = {"name": who.name, "total": name_total(total), "card": card}
        return _("%(name)s has %(total)s against %(card)s.") % values
    # Translators: the player's total and the dealer's card, like "Soft 17 against a king".
    facing = _("Soft %(points)s against %(card)s") if total.soft else _("%(points)s against %(card)s")
    return facing % {"points": total.points, "card": card}


def hand_ended(steps: Sequence[Round], speakers: Speakers) -> str:
    """Say how the last move ended its hand, if the round goes on with another."""
    before, now = steps[0], steps[-1]
    if before is now or now.over or before.offered or not (hand := now.hands[before.active]).ended:
        return ""
    who, points = speakers[hand.seat], hand.total.points
    if hand.split:
        phrases = SPLIT_HAND_IS_BUST if hand.bust else SPLIT_HAND_STANDS
        return phrases[now.hands_of(hand.seat).index(hand)].about(who, points=points)
    if hand.bust:
        return who.says(_("You are bust with %(points)s."), _("%(name)s is bust with %(points)s."), points=points)
    if hand.surrendered:
        return who.says(_("You give up."), _("%(name)s gives up."))
    return who.says(_("You stand on %(points)s."), _("%(name)s stands on %(points)s."), points=points)


def winners(rules: Rules, seats: Sequence[Seat]) -> list[Seat]:
    """Return those of these seats that did best, or none if nobody did worse."""
    leads = {seat: seat.chips if rules.betting else seat.wins - seat.losses for seat in seats if seat.rounds}
    best = [seat for seat, lead in leads.items() if lead == max(leads.values())]
    return best if len(best) < len(leads) else []


def ending_headline(rules: Rules, seats: Sequence[Seat], speakers: Speakers, here: Sequence[Seat]) -> Headline:
    """Name the winner among these seats or, for one alone, say how they did. Only the winner's screen cheers."""
    played, best = [seat for seat in seats if seat.rounds], winners(rules, seats)
    if not played:
        return Headline(_("No cards were dealt"))
    if len(played) == 1:
        return _lone_ending(rules, played[0], speakers[played[0].number])
    if not best:
        return Headline(_("The players end level"))
    tone = "victory" if any(seat in here for seat in best) else "lost"
    named = sorted((speakers[seat.number] for seat in best), key=lambda who: not who.is_viewer)
    return Headline(_game_winners(named), tone)


def _game_winners(named: Sequence[Speaker]) -> str:
    first, count = named[0], len(named)
    if count == 1:
        return first.says(_("You win the game!"), _("%(name)s wins the game!"))
    if count > MOST_WINNERS_NAMED:
        return ngettext("%(count)s player shares the win!", "%(count)s players share the win!", count) % {
            "count": count
        }
    own, other = _("You and %(second)s share the win!"), _("%(name)s and %(second)s share the win!")
    return first.says(own, other, second=named[1].name)


def _lone_ending(rules: Rules, seat: Seat, who: Speaker) -> Headline:
    if not can_play(rules, seat.chips):
        return Headline(_("Out of chips"), "lost")
    lead = seat.wins - seat.losses if seat.score is None else seat.score
    if lead > 0:
        return Headline(who.says(_("You end the game ahead!"), _("%(name)s ends the game ahead!")), "victory")
    return Headline(_("The dealer wins the game"), "lost") if lead else Headline(_("All square"))


def seat_result(rules: Rules, seat: Seat, who: Speaker, live: Round | None) -> str:
    """Say in full how the game ended for a seat."""
    if live and live.hands_of(seat.number):
        return who.says(
            _("Your hand stands, and its result will be in your history."),
            _("%(name)s’s hand stands, and its result will be in your history."),
        )
    if not seat.rounds:
        return who.says(_("You left without playing a round."), _("%(name)s left without playing a round."))
    told = (own_ending if who.is_viewer else other_ending)(rules, seat) % {
        "name": who.name,
        "count": number(seat.rounds),
        "wins": number(seat.wins),
        "streak": number(seat.best_streak),
        "chips": chips(seat.chips),
    }
    if seat.score is None:
        return told
    return join_sentences(told, _("Score: %(score)s.") % {"score": signed_chips(seat.score)})

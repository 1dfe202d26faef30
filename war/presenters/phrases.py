"""War's sentences: its rules, how a round was settled, and how the game ended."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from cardsite.core.language import join_sentences
from cardsite.core.numbers import number
from cardsite.engine import war as engine
from cardsite.engine.cards import Card, Cards
from cardsite.engine.war import FULL_GAME, WarRules
from cardsite.games.card_names import RANK_NAMES, name_cards
from cardsite.games.text import Speaker, Speakers

WARS = {
    1: pgettext_lazy("a tie in War", "War!"),
    2: pgettext_lazy("a tie in War", "Double war!"),
    3: pgettext_lazy("a tie in War", "Triple war!"),
}
BEATS = {
    # Translators: %(low)s is a rank without an article, such as "9" or "jack".
    "J": gettext_lazy("Jack beats %(low)s."),
    "Q": gettext_lazy("Queen beats %(low)s."),
    "K": gettext_lazy("King beats %(low)s."),
    "A": gettext_lazy("Ace beats %(low)s."),
}


def count_rounds(count: int) -> str:
    return ngettext("%(count)s round", "%(count)s rounds", count) % {"count": number(count)}


def describe_rules(rules: WarRules) -> list[str]:
    # Translators: printed on the felt, so keep it short.
    goal = _("Win all 52 cards") if rules.round_limit == FULL_GAME else _("Most cards wins")
    return [progress(rules, 0), _("Aces high"), _face_down(rules.face_down), goal]


def progress(rules: WarRules, rounds: int) -> str:
    is_full = rules.round_limit == FULL_GAME
    if not rounds:
        return _("Full game") if is_full else count_rounds(rules.round_limit)
    words = _("Round %(number)s") if is_full else _("Round %(number)s of %(limit)s")
    return words % {"number": number(rounds), "limit": number(rules.round_limit)}


def cry(wars: int) -> str:
    if wars in WARS:
        return str(WARS[wars])
    return ngettext("%(count)s war in a row!", "%(count)s wars in a row!", wars) % {"count": wars}


def turned(who: Speaker, cards: Cards) -> str:
    # Translators: turning cards face up, in War.
    return who.says(_("You turn %(cards)s."), _("%(name)s turns %(cards)s."), cards=name_cards(cards))


def settled(played: engine.Round, speakers: Speakers) -> list[str]:
    """Say how a round was settled."""
    if played.winner is None:
        return [_("Both are out of cards and still tied.")]
    high, low = (played.drawn[side][-1] for side in (played.winner, 1 - played.winner))
    first, second = map(len, played.drawn)
    told = [_beats(high, low), _takes(speakers[played.winner], first + second)]
    return told if first == second else [_ran_out(speakers[int(second < first)]), *told]


def won_lately(who: Speaker, won: int, count: int) -> str:
    return who.says(
        ngettext(
            "You won %(won)s of the last %(count)s round.", "You won %(won)s of the last %(count)s rounds.", count
        ),
        ngettext(
            "%(name)s won %(won)s of the last %(count)s round.",
            "%(name)s won %(won)s of the last %(count)s rounds.",
            count,
        ),
        won=won,
        count=count,
    )


def missed(count: int) -> str:
    words = ngettext("You have missed %(count)s round.", "You have missed %(count)s rounds.", count)
    return words % {"count": number(count)}


def drawn_at_limit(count: int) -> str:
    words = ngettext(
        "A draw after %(count)s round: 26 cards each.", "A draw after %(count)s rounds: 26 cards each.", count
    )
    return words % {"count": number(count)}


def drawn_in_war(count: int) -> str:
    words = ngettext(
        "A draw after %(count)s round: both ran out of cards in a war.",
        "A draw after %(count)s rounds: both ran out of cards in a war.",
        count,
    )
    return words % {"count": number(count)}


def won_by_resignation(winner: Speaker, loser: Speaker, count: int) -> str:
    resigned = loser.says(
        ngettext("You resigned after %(count)s round.", "You resigned after %(count)s rounds.", count),
        ngettext("%(name)s resigned after %(count)s round.", "%(name)s resigned after %(count)s rounds.", count),
        count=number(count),
    )
    return join_sentences(resigned, winner.says(_("You win."), _("%(name)s wins.")))


def won_at_limit(who: Speaker, count: int, held: int, other: int) -> str:
    return who.says(
        ngettext(
            "You win after %(count)s round, by %(held)s cards to %(other)s.",
            "You win after %(count)s rounds, by %(held)s cards to %(other)s.",
            count,
        ),
        ngettext(
            "%(name)s wins after %(count)s round, by %(held)s cards to %(other)s.",
            "%(name)s wins after %(count)s rounds, by %(held)s cards to %(other)s.",
            count,
        ),
        count=number(count),
        held=held,
        other=other,
    )


def won_outright(who: Speaker, count: int) -> str:
    return who.says(
        ngettext(
            "You win, with all 52 cards after %(count)s round.",
            "You win, with all 52 cards after %(count)s rounds.",
            count,
        ),
        ngettext(
            "%(name)s wins, with all 52 cards after %(count)s round.",
            "%(name)s wins, with all 52 cards after %(count)s rounds.",
            count,
        ),
        count=number(count),
    )


def _face_down(count: int) -> str:
    if not count:
        return _("No cards face down in a war")
    # Translators: how many cards. Printed on the felt, so keep it short.
    return ngettext("%(count)s face down in a war", "%(count)s face down in a war", count) % {"count": count}


def _beats(high: Card, low: Card) -> str:
    # Translators: both are the numbers of cards, as in "9 beats 4."
    words = BEATS.get(high.rank, _("%(high)s beats %(low)s."))
    return words % {"high": RANK_NAMES[high.rank], "low": RANK_NAMES[low.rank]}


def _takes(who: Speaker, count: int) -> str:
    return who.says(
        ngettext("You take %(count)s card.", "You take %(count)s cards.", count),
        ngettext("%(name)s takes %(count)s card.", "%(name)s takes %(count)s cards.", count),
        count=count,
    )


def _ran_out(who: Speaker) -> str:
    return who.says(
        _("Your cards ran out, so the last one counts."),
        # Translators: the name may be "The computer", with its capital, so begin with it.
        _("%(name)s’s cards ran out, so the last one counts."),
    )

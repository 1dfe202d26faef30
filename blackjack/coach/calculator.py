"""What the odds page shows: its forms, the chart for any rules that have a coach, and the value of any hand."""

from typing import Any

from django.utils.translation import pgettext_lazy

from cardsite.core.numbers import number, percent
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.tables import Table
from cardsite.engine.cards import Cards
from cardsite.engine.odds.advice import advise
from cardsite.engine.odds.questions import about
from cardsite.games.card_names import RANK_NAMES
from cardsite.games.presenters.cards import face_up

from ..forms import as_form_data
from ..presenters import rules_text
from . import chart, hints, table_choice
from .forms import HandForm, OddsRulesForm
from .strategies import strategy_for
from .typed_cards import grammar

DEALER_ENDS = ("17", "18", "19", "20", "21", pgettext_lazy("how the dealer’s hand ends", "Bust"))
PICKER_KEYS = [(rank, rank.replace("T", "10"), RANK_NAMES[rank]) for rank in "A23456789TJQK"]


def present_forms(base: Table, rules_form: OddsRulesForm, hand_form: HandForm) -> dict[str, Any]:
    """List the forms and what their scripts need. `base` is the table that supplies the rules without a field."""
    return {
        "base": base,
        "rules_form": rules_form,
        "hand_form": hand_form,
        "picker_keys": PICKER_KEYS,
        "card_grammar": grammar(),
        "landing": _landing(rules_form, hand_form),
    } | table_choice.present_tables(base, rules_form)


def _landing(rules_form: OddsRulesForm, hand_form: HandForm) -> str:
    """Name the panel that a sent form opens at: the one with a mistake, or else the one with the news."""
    if hand_form.errors:
        return "cards"
    return "answer" if rules_form.is_valid() and hand_form.has_hand() else "rules"


def present_chart(rules: Rules) -> dict[str, Any]:
    strategy = strategy_for(rules)
    return {
        "betting": rules.betting,
        "edge": strategy.house_edge,
        "sections": chart.build_chart(strategy),
        "rules_data": as_form_data(rules),
        "facts": rules_text.chart_rules(rules),
    }


def present_hand(rules: Rules, hand: Cards, upcard: Cards, gone: Cards) -> dict[str, Any]:
    """Value each move of a hand that `HandForm` has passed."""
    question = about(rules, hand, upcard[0], gone)
    advice = advise(question)
    return {
        "hint": hints.hint_for(rules, question, advice, lambda value: number(value, "+.4f")),
        "dealer_ends": [(end, percent(chance, ".1f")) for end, chance in zip(DEALER_ENDS, advice.dealer, strict=True)],
        "cards": [face_up(card, place) for place, card in enumerate(hand)],
        "upcard": [face_up(upcard[0], len(hand))],
    }

"""The odds page: any hand, under any rules that have a coach."""

import re
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cardsite import limits
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.cards import RANKS, SUITS, Card, Cards
from cardsite.engine.errors import EngineError
from cardsite.engine.odds.advice import Advice, Question, advise
from cardsite.engine.odds.questions import about
from cardsite.engine.odds.terms import NO_COACH, has_coach
from cardsite.games.cards import face_up

from .. import wording
from ..house import RulesForm
from . import chart, hints
from .strategies import rationed_strategy

RULES_SHOWN = (
    *("decks", "blackjack_pays", "double_on", "max_hands"),
    *("betting", "hit_soft_17", "double_after_split", "resplit_aces", "surrender"),
)
DEALER_ENDS = ("17", "18", "19", "20", "21", "Bust")


class CardsField(forms.CharField):
    """Cards with or without suits, as in "A 6", "10,6" or "KS 7h"."""

    def __init__(self, label: str, help_text: str, length: int) -> None:
        super().__init__(label=label, help_text=help_text, max_length=length, required=False)
        self.widget.attrs |= {"autocomplete": "off", "autocapitalize": "characters"}

    def clean(self, value: Any) -> Cards:
        text = super().clean(value).upper().replace("10", "T")
        if not re.fullmatch(rf"([{RANKS}][{SUITS}]?|[\s,+])*", text):
            raise forms.ValidationError("Give the cards, not their total. Write each card as 2 to 10, J, Q, K or A.")
        typed = re.findall(f"([{RANKS}])([{SUITS}]?)", text)
        return tuple(Card(rank + (suit or SUITS[place % 4])) for place, (rank, suit) in enumerate(typed))


class HandForm(forms.Form):
    hand = CardsField("Your hand", "Such as A 2 4.", 100)
    upcard = CardsField("Dealer shows", "One card.", 4)
    gone = CardsField("Cards already gone", "Optional: cards seen since the shuffle.", 2000)

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and any(given.values()):
            if not given["hand"]:
                self.add_error("hand", "Give the hand’s cards.")
            if len(given["upcard"]) != 1:
                self.add_error("upcard", "Give the one card that the dealer shows.")


def odds(request: HttpRequest) -> HttpResponse:
    limits.count(request, limits.ODDS)
    table = settings.TABLES.get(request.GET.get("table", "")) or next(iter(settings.TABLES.values()))
    rules_form, hand_form = RulesForm.from_link(request.GET, table.rules, RULES_SHOWN), HandForm(request.GET)
    context = {
        "tables": settings.TABLES.values(),
        "table": table,
        "rules_form": rules_form,
        "rule_fields": [rules_form[name] for name in RULES_SHOWN if name in rules_form.fields],
        "hand_form": hand_form,
        "asked": urlencode({name: request.GET.get(name, "") for name in hand_form.fields}),
    }
    if rules_form.is_valid():
        rules = rules_form.cleaned_data["rules"]
        context |= _answer(request, rules, hand_form) if has_coach(rules) else {"problem": NO_COACH}
    return render(request, "coach/odds.html", context)


def _answer(request: HttpRequest, rules: Rules, hand_form: HandForm) -> dict[str, Any]:
    question = None
    if hand_form.is_valid() and (asked := hand_form.cleaned_data)["hand"]:
        try:
            question = about(rules, asked["hand"], asked["upcard"][0], asked["gone"])
            advice = advise(question)
        except EngineError as error:
            return {"problem": str(error)}
    strategy = rationed_strategy(request, rules, limits.NEW_CHARTS, limits.NEW_CHARTS_IN_ALL)
    answer = {
        "betting": rules.betting,
        "edge": strategy.house_edge,
        "sections": chart.lay_out(strategy),
        "facts": wording.for_odds(rules),
    }
    return answer | _about_the_hand(rules, question, advice, asked["hand"], asked["upcard"]) if question else answer


def _about_the_hand(rules: Rules, question: Question, advice: Advice, hand: Cards, upcard: Cards) -> dict[str, Any]:
    return {
        "hint": hints.hint_for(rules, question, advice, lambda value: f"{value:+.4f}".replace("-", "−")),
        "dealer_ends": [(end, f"{chance:.1%}") for end, chance in zip(DEALER_ENDS, advice.dealer, strict=True)],
        "cards": [face_up(card, place) for place, card in enumerate(hand)],
        "upcard": [face_up(upcard[0], len(hand))],
    }

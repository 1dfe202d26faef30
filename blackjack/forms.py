import re
from typing import Any

from django import forms
from django.conf import settings
from django.http import QueryDict

from cardsite.engine.blackjack.moves import bet_limits, bet_refusal
from cardsite.engine.blackjack.round import Stake
from cardsite.engine.blackjack.rules import MOST_SEATS, Rules
from cardsite.engine.chips import CHIP
from cardsite.engine.errors import IllegalMove
from cardsite.games.forms import read_names, typed_names
from cardsite.games.models import Seat

WHOLE_NUMBER = re.compile(r"(\d{1,9}|\d{1,3}(,\d{3}){1,2})(\.00?)?")
SEATS_HELP = f"A table has 1 to {MOST_SEATS} seats."


class SeatsForm(forms.Form):
    """Who sits down. With no number of seats, there are as many as the names need."""

    seats = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MOST_SEATS,
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], SEATS_HELP),
    )
    data: QueryDict

    def clean(self) -> dict[str, Any]:
        typed = self.data.getlist("name")
        named = max((number for number, name in enumerate(typed, start=1) if name.strip()), default=1)
        seats = self.cleaned_data.get("seats") or min(named, MOST_SEATS)
        return self.cleaned_data | {"names": read_names(typed, seats)}

    def typed_names(self) -> list[str]:
        return typed_names(self, MOST_SEATS)


class SitForm(SeatsForm):
    table = forms.ChoiceField(
        choices=lambda: [(key, table.name) for key, table in settings.TABLES.items()],
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of the tables on this page."),
    )


def read_stake(rules: Rules, seat: Seat, typed: str) -> Stake:
    if not rules.betting:
        return Stake(seat.number, seat.chips, 0)
    number = WHOLE_NUMBER.fullmatch(typed.strip())
    if not number:
        raise IllegalMove(bet_limits(rules))
    stake = Stake(seat.number, seat.chips, int(number[1].replace(",", "")) * CHIP)
    if reason := bet_refusal(rules, stake):
        raise IllegalMove(reason)
    return stake

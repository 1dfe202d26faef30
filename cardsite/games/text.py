"""How a sentence names a seat."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cardsite.accounts.models import Player
from cardsite.accounts.names import NAME_LENGTH, is_usable, isolate

from .models import Seat
from .state import G, GameState

SHORT_NAME_LENGTH = 14
GIVEN_NUMBER = re.compile("Player ([1-9][0-9]?)")


class Speaker(NamedTuple):
    """A seat, as one viewer reads of it."""

    name: str
    is_viewer: bool = False
    picture: str = ""

    def says(self, own: str, other: str, /, **values: object) -> str:
        """Fill in one of two whole sentences: "You win." for the viewer, and "%(name)s wins." for anyone else."""
        return (own if self.is_viewer else other) % {"name": self.name, **values}

    @property
    def label(self) -> str:
        return pgettext("in place of the reader’s name", "You") if self.is_viewer else self.name


Speakers = Mapping[int, Speaker]


def seat_name(seat: Seat) -> str:
    """Return what a page calls a seat, ready for a sentence. One stored as "You" goes by its number."""
    return _given_name(seat.name) or _shown_name(seat.name, NAME_LENGTH) or _numbered(seat.number + 1)


def short_name(seat: Seat) -> str:
    """Return a seat's name, cut to suit a line on a phone's felt."""
    return _given_name(seat.name) or _shown_name(seat.name, SHORT_NAME_LENGTH) or seat_name(seat)


def last_typed_name(player: Player | None) -> str:
    """Return the name that a guest last sat down under, unless the site made it up."""
    if not player or player.seat_name:
        return ""
    name = player.seats.exclude(name="").order_by("-game_id").values_list("name", flat=True).first()
    return name if name and not _given_name(name) else ""


def _given_name(name: str) -> str:
    """Translate a name that the site gave a seat, which is stored in English. Return nothing for any other."""
    if numbered := GIVEN_NUMBER.fullmatch(name):
        return _numbered(int(numbered[1]))
    return _("Host") if name == "Host" else ""


def _numbered(number: int) -> str:
    return _("Player %(number)s") % {"number": number}


@lru_cache(maxsize=1024)  # Every move asks, for every seat.
def _shown_name(name: str, length: int) -> str:
    return isolate(Truncator(name).chars(length, "…")) if is_usable(name) else ""


def seat_speakers(state: GameState[G], name: Callable[[Seat], str] = seat_name) -> dict[int, Speaker]:
    """Return a speaker for each seat number. With several people at one screen, none of them is "you"."""
    own = state.viewer_seat if len(state.viewer_seats) == 1 else None
    return {seat.number: Speaker(name(seat), seat is own, seat.picture_name) for seat in state.seats}

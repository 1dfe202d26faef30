"""What the shared pages need from each game's app, which they may not import."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from django.http import QueryDict

from cardsite.accounts.models import Player

from .boards import Board
from .charts import LineChart
from .models import Seat
from .sitting import G, Sitting
from .starting import NewGame

# What the player typed into a form that was refused, by field.
Typed = Mapping[str, Sequence[str]]


class Scene(NamedTuple):
    """One round of a review, as the table was."""

    felt: object
    story: str
    chart: LineChart
    coaching: object = None


@dataclass(frozen=True)
class Kind(Generic[G]):
    name: str  # Also its app, its URL namespace and its folder of templates.
    title: str
    model: type[G]
    tables: Callable[[], dict[str, str]]
    boards: Callable[[], list[Board]]
    move: Callable[[Sitting[G], str, QueryDict], None]
    vacate: Callable[[Sitting[G], Seat], None]  # Takes a seat out of the game, whatever it was doing.
    again: Callable[[Sitting[G]], NewGame]
    show_table: Callable[[Sitting[G], Typed], object]
    list_rounds: Callable[[Sitting[G], range], Sequence[object]]
    scene: Callable[[Sitting[G], int], Scene]
    record: Callable[[Sitting[G]], dict[str, Any]]  # Its "rounds" and "result".
    seed_is_fresh: Callable[[G], bool]  # Whether no card has come from the live seed yet.
    describe: Callable[[G], list[str]]  # Its rules, for an invitation.
    takes_friends: Callable[[G], bool]
    has_room: Callable[[Sitting[G]], bool]
    new_seat: Callable[[G], Seat]
    awaited: Callable[[Sitting[G]], list[Seat]]
    go_on: Callable[[Sitting[G]], None]  # Once the awaited seats are marked as away.
    remove: Callable[[Sitting[G], Seat], None]  # By the host.
    study: Callable[[Player], object] = lambda player: None  # What a coach adds to the history page.

    def load(self, viewer: Player | None = None, **lookup: object) -> Sitting[G]:
        return Sitting.load(self.model, viewer, **lookup)


KINDS: dict[str, Kind[Any]] = {}

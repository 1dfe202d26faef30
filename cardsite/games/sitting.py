"""A game and its seats, as one request has loaded them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from django.db.models import Model, QuerySet
from django.utils import timezone

from cardsite.accounts.models import Player

from .models import Game, RevealedSeed, Seat

G = TypeVar("G", bound=Game)


class Speaker(NamedTuple):
    """How a sentence names a seat: "You win", but "Ann wins"."""

    name: str
    is_viewer: bool = False

    def does(self, verb: str) -> str:
        return f"You {verb}" if self.is_viewer else f"{self.name} {'has' if verb == 'have' else verb + 's'}"

    @property
    def label(self) -> str:
        return "You" if self.is_viewer else self.name

    @property
    def whose(self) -> str:
        return "Your" if self.is_viewer else f"{self.name}’s"


@dataclass
class Sitting(Generic[G]):
    """A move changes this in memory, and `turns.write` stores the changes."""

    game: G
    seats: list[Seat]
    viewer: Player | None = None
    followed: int = 0  # The seat that a review follows when its reader has none.
    new_rows: list[Model] = field(default_factory=list)
    unseated: list[Seat] = field(default_factory=list)  # To be deleted.
    after_commit: list[Callable[[], None]] = field(default_factory=list)  # Slow work, kept out of the transaction.

    @classmethod
    def load(cls, model: type[G], viewer: Player | None = None, **lookup: object) -> "Sitting[G]":
        """In one query, so that the game and its seats are of one moment."""
        query, game_columns, seat_columns = _with_seats(model)
        rows, split = list(query.filter(**lookup)), len(game_columns)
        if not rows:
            raise model.DoesNotExist
        seats = (Seat.from_db(query.db, seat_columns, row[split:]) for row in rows)
        return cls(
            model.from_db(query.db, game_columns, rows[0][:split]), sorted(seats, key=attrgetter("number")), viewer
        )

    @cached_property
    def own_seat(self) -> Seat | None:
        return next((seat for seat in self.seats if self.viewer and seat.player_id == self.viewer.pk), None)

    @property
    def own(self) -> Seat:
        """For code that runs only once the viewer is known to have a seat."""
        assert self.own_seat
        return self.own_seat

    @property
    def in_focus(self) -> Seat:
        return self.own_seat or self.seat(self.followed)

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    @property
    def attending(self) -> list[Seat]:
        return [seat for seat in self.present if not seat.away]

    @property
    def host(self) -> Seat | None:
        """Whoever has been there longest."""
        return next((seat for seat in self.present if not seat.extra), None)

    @property
    def has_friends(self) -> bool:
        return any(seat.number and not seat.extra for seat in self.seats)

    @property
    def played_here(self) -> list[Seat]:
        """The seats that the viewer moves for."""
        return self.played_with(self.own_seat) if self.own_seat else []

    @property
    def at_screen(self) -> list[Seat]:
        """The viewer's seat and their extra seats, whether or not they have left."""
        return self.with_extras(self.own_seat) if self.own_seat else []

    def played_with(self, own: Seat) -> list[Seat]:
        """A player's own seat and their extra seats, for as long as they are in the game."""
        return [seat for seat in self.with_extras(own) if not seat.left]

    def with_extras(self, own: Seat) -> list[Seat]:
        return [seat for seat in self.seats if seat is own or (own.number == 0 and seat.extra)]

    def seat(self, number: int) -> Seat:
        return next(seat for seat in self.seats if seat.number == number)

    def speakers(self) -> dict[int, Speaker]:
        """With several people at one screen, none of them is "you"."""
        own = self.own_seat if len(self.at_screen) == 1 else None
        return {seat.number: Speaker(str(seat), seat is own) for seat in self.seats}

    def advance(self) -> None:
        """Make every form that was drawn before now stale."""
        self.game.turn += 1
        self.game.ticket = None
        if self.has_friends:
            self.game.waiting_since = timezone.now()

    def wish(self, seats: Sequence[Seat], action: str, between_rounds: bool = True) -> None:
        """The first seat to be ready starts the wait for the others."""
        if between_rounds and self.has_friends and not any(seat.wish for seat in self.present):
            self.game.waiting_since = timezone.now()
        for seat in seats:
            seat.wish, seat.away = action, False

    def fix_player_seed(self) -> None:
        """A phrase is used once: a site that knew it in advance could choose a seed to suit."""
        self.game.player_seed = "|".join(seat.phrase for seat in self.present if seat.phrase)
        for seat in self.seats:
            seat.phrase = ""

    def reveal_seed(self) -> None:
        game = self.game
        game.last_revealed = game.server_seed
        self.new_rows.append(
            RevealedSeed(game_id=game.pk, number=game.seed_number, server=game.server_seed, player=game.player_seed)
        )

    def finish(self) -> None:
        self.advance()
        self.reveal_seed()
        self.game.finished = timezone.now()


def not_ready(seats: Sequence[Seat]) -> list[Seat]:
    """Nobody is waited for until one of these seats has a wish."""
    return [seat for seat in seats if not seat.wish] if any(seat.wish for seat in seats) else []


@cache
def _with_seats(model: type[Game]) -> tuple[QuerySet[Game, tuple[Any, ...]], list[str], list[str]]:
    """Built once: resolving fifty column names costs more than running the query."""
    game_columns, seat_columns = ([field.attname for field in each._meta.fields] for each in (model, Seat))
    return (
        model.objects.values_list(*game_columns, *(f"seats__{name}" for name in seat_columns)),
        game_columns,
        seat_columns,
    )

"""A game and its seats, as one request has loaded them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from itertools import takewhile
from typing import Generic, TypeVar

from django.db.models import Model
from django.utils import timezone

from cardsite.accounts.models import Player
from cardsite.core.counters import Increment

from .events import MOST_KEPT, Event, Kind
from .models import Game, RevealedSeed, Seat
from .timing import week_of

G = TypeVar("G", bound=Game)
G_co = TypeVar("G_co", bound=Game, covariant=True)  # So that a game's functions also take the games based on it.
NewGame = tuple[Game, Sequence[Seat]]  # Not yet stored.


@dataclass
class GameState(Generic[G_co]):
    """An action changes this in memory, and `store.update_game` stores the changes.

    A *screen* is one player's seat together with the extra seats of the people beside them.
    """

    game: G_co
    seats: list[Seat]
    viewer: Player | None = None
    followed_number: int = 0  # The seat that a review follows when its reader has none.
    is_limited: bool = False  # A copy for someone who has left, which ends where they did. It is never stored.
    new_rows: list[Model] = field(default_factory=list)
    increments: list[Increment] = field(default_factory=list)
    after_commit: list[Callable[[], None]] = field(default_factory=list)  # Slow work, kept out of the transaction.

    @property
    def viewer_has_seat(self) -> bool:
        return self.viewer is not None and any(seat.player_id == self.viewer.pk for seat in self.seats)

    @cached_property
    def viewer_seat(self) -> Seat:
        """The viewer's own seat, for code that runs only once they are known to have one."""
        return next(seat for seat in self.seats if self.viewer and seat.player_id == self.viewer.pk)

    @property
    def viewer_seats(self) -> list[Seat]:
        """The seats at the viewer's screen, whether or not they have left."""
        return self._viewer_screen if "_viewer_screen" in self.__dict__ or self.viewer_has_seat else []

    @cached_property
    def _viewer_screen(self) -> list[Seat]:
        return self.screen_seats(self.viewer_seat)

    @property
    def viewer_active_seats(self) -> list[Seat]:
        """The seats that the viewer moves for."""
        return [seat for seat in self.viewer_seats if not seat.left]

    @property
    def viewer_is_starter(self) -> bool:
        """Whether the viewer began the evening, and so may be running the site too."""
        return not self.viewer_seat.number and not self.game.previous_key

    @property
    def reviewed_seat(self) -> Seat:
        """The seat whose chart and grades a review shows."""
        return self.viewer_seat if self.viewer_has_seat else self.seat(self.followed_number)

    @property
    def remaining_seats(self) -> list[Seat]:
        """The seats that have not left."""
        return [seat for seat in self.seats if not seat.left]

    @property
    def active_seats(self) -> list[Seat]:
        """The seats that have not left, nor been gone on without."""
        return [seat for seat in self.remaining_seats if not seat.away]

    @property
    def host_seat(self) -> Seat | None:
        """The seat that has been at the table longest."""
        return min(self.remaining_seats, key=lambda seat: seat.arrival, default=None)

    @property
    def host(self) -> Seat | None:
        """The player at whose screen the host's seat is."""
        return self.owner(seat) if (seat := self.host_seat) else None

    @property
    def players(self) -> list[Seat]:
        """The seats that have a screen of their own, whether or not they have left."""
        return [seat for seat in self.seats if not seat.extra]

    @property
    def unreleased_leavers(self) -> list[Seat]:
        """The players who have left a game that goes on, and whose last cards still come from the secret seed."""
        if self.game.finished:
            return []
        left = (seat for seat in self.players if seat.left and not self.remaining_screen_seats(seat))
        return [seat for seat in left if seat.visible_rounds is None]

    @property
    def is_abandoned(self) -> bool:
        """Whether a player has left, and all who remain have been gone on without."""
        return not self.active_seats and any(not self.remaining_screen_seats(seat) for seat in self.players)

    @property
    def events(self) -> list[Event]:
        return [Event(*entry) for entry in self.game.log]

    @property
    def has_friends(self) -> bool:
        """Whether anyone has ever joined by link."""
        return any(seat.number and not seat.extra for seat in self.seats)

    def seat(self, number: int) -> Seat:
        return next(seat for seat in self.seats if seat.number == number)

    def screen_seats(self, own: Seat) -> list[Seat]:
        """Return a player's own seat and their extra seats."""
        later = (seat for seat in self.seats if seat.number > own.number)
        return [own, *takewhile(lambda seat: seat.extra, later)]

    def owner(self, seat: Seat) -> Seat:
        """Return the player at whose screen a seat is."""
        return next(each for each in reversed(self.seats) if each.number <= seat.number and not each.extra)

    def remaining_screen_seats(self, own: Seat) -> list[Seat]:
        return [seat for seat in self.screen_seats(own) if not seat.left]

    def next_turn(self) -> None:
        """Make every form that was drawn before now stale."""
        self.game.turn += 1
        self.game.ticket = None
        now = timezone.now()
        if self.has_friends:
            self.game.waiting_since = now
        if now - self.game.last_played > timedelta(minutes=1):
            self.game.last_played = now

    def log(self, kind: Kind, seat: Seat) -> None:
        """Tell everyone at the table what has happened. Someone who plays alone needs no telling."""
        if len(self.seats) > 1 or kind in (Kind.CLOSED, Kind.OPENED):
            number = self.events[-1].number + 1 if self.game.log else 1
            event = Event(number, kind.value, seat.number, self.game.turn, round(timezone.now().timestamp(), 1))
            self.game.log = [*self.game.log, list(event)][-MOST_KEPT:]

    def mark_left(self, seats: Sequence[Seat], kind: Kind | None) -> None:
        """Take these seats out, tell of it if a `kind` is given, and tell who is host now if that has changed."""
        old_host, now = self.host_seat, timezone.now()
        for seat in seats:
            seat.left, seat.wish = now, ""
            seat.away = seat.away and kind is not Kind.LEFT
            self.owner(seat).last_visible_seat_id = max(each.pk for each in self.seats)
            if kind:
                self.log(kind, seat)
        if (host := self.host_seat) and host is not old_host and self.has_friends and not self.is_abandoned:
            self.log(Kind.HOST, host)

    def mark_ready(self, seats: Sequence[Seat], action: str, between_rounds: bool = True) -> None:
        """Note a deal or flip that waits for the other seats. The first to be ready starts the wait."""
        if between_rounds and self.has_friends and not any(seat.wish for seat in self.remaining_seats):
            self.game.waiting_since = timezone.now()
        for seat in seats:
            seat.wish, seat.away = action, False

    def set_phrases(self, phrases: Sequence[str]) -> None:
        """Keep a phrase for each of the viewer's seats, until the first card is dealt."""
        for seat, phrase in zip(self.viewer_active_seats, phrases, strict=False):
            seat.phrase = phrase

    def fix_player_seed(self) -> None:
        """Join the phrases into the player seed, and clear them: a site that knew one in advance could suit it."""
        self.game.player_seed = "|".join(seat.phrase for seat in self.remaining_seats if seat.phrase)
        for seat in self.seats:
            seat.phrase = ""

    def reveal_seed(self, retired_for: int | None = None) -> None:
        game = self.game
        game.last_revealed = game.server_seed
        seed = {"number": game.seed_number, "server": game.server_seed, "player": game.player_seed}
        self.new_rows.append(RevealedSeed(game_id=game.pk, retired_for=retired_for, **seed))

    def finish(self) -> None:
        """End the game, and reveal its last seed."""
        self.next_turn()
        self.reveal_seed()
        self.game.finished = timezone.now()

    def enter_on_board(self, fingerprint: str, score: int) -> None:
        """Rank a game that has just ended, if it had one seat and at least one round."""
        seat, *others = self.seats
        if seat.rounds and not others:
            seat.board, seat.board_score, seat.board_week = fingerprint, score, week_of(self.game.finished)


def not_ready(seats: Sequence[Seat]) -> list[Seat]:
    """Return the seats that the others are waiting for. There are none until one of them is ready."""
    return [seat for seat in seats if not seat.wish] if any(seat.wish for seat in seats) else []

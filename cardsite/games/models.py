"""What every game has. Each game's app extends `Game` and keeps its own rounds."""

import secrets
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from cardsite.accounts.models import Player
from cardsite.accounts.names import NAME_LENGTH
from cardsite.engine.shuffle import Seed

from .table_names import table_words
from .tracking import Tracked

REMATCH = "rematch of "
PHRASE_LENGTH = 64
TABLE_NAME_LENGTH = 40
KEY_LENGTH = 20
PICTURES = ("fox", "owl", "hare", "bear", "frog", "cat", "fish")  # In static/seats.svg, each with its own colour.
KEY_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


@lru_cache(maxsize=256)  # Every move at a table of friends asks.
def _invitation_path(key: str) -> str:
    return reverse("invitation", args=[key])


def new_key() -> str:
    """Return a hundred random bits for an address, with no letters that look alike."""
    return "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))


def new_server_seed() -> str:
    return secrets.token_hex(32)


class StaleGame(Exception):
    """A game was saved from a copy that another write has overtaken."""


class GameQuerySet(models.QuerySet[Any]):
    @transaction.atomic
    def update(self, **values: Any) -> int:
        """Update the games and raise their versions, so that no worker goes on with an older copy."""
        return super().update(**{"version": models.F("version") + 1} | values)


class Game(Tracked):
    key = models.CharField(max_length=KEY_LENGTH, unique=True, default=new_key)
    kind = models.CharField(max_length=20)
    table = models.CharField(max_length=TABLE_NAME_LENGTH)
    table_name = models.CharField("table", max_length=TABLE_NAME_LENGTH)
    rules = models.JSONField()
    turn = models.PositiveIntegerField(default=0)
    version = models.PositiveIntegerField(default=0)  # Raised by every write, also one that keeps the turn.
    round_count = models.PositiveIntegerField("rounds", default=0)
    started = models.DateTimeField(default=timezone.now)
    finished = models.DateTimeField(null=True)
    waiting_since = models.DateTimeField(default=timezone.now)
    last_played = models.DateTimeField(default=timezone.now)  # To the minute, so that few moves touch its index.
    invitation = models.CharField(max_length=KEY_LENGTH, null=True, blank=True, unique=True)
    # The seed that the next card comes from. It is secret, and only a `RevealedSeed` is ever shown.
    server_seed = models.CharField(max_length=64, default=new_server_seed)
    player_seed = models.TextField(default="")
    seed_number = models.PositiveIntegerField(default=0)
    last_revealed = models.CharField(max_length=64, blank=True)  # A copy, so that the table needs no query for it.
    # Names the post that started the game, until the first move, so that a double click starts only one.
    ticket = models.CharField(max_length=64, null=True, blank=True, unique=True)
    log = models.JSONField(default=list)  # The latest few `Event`s.
    # The keys of the game that was offered after this one, and of the one at which this was offered.
    next_key = models.CharField(max_length=KEY_LENGTH, blank=True)
    previous_key = models.CharField(max_length=KEY_LENGTH, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["-last_played"], name="in_play", condition=models.Q(finished=None)),
            models.Index(fields=["started"], name="by_start"),
        ]

    def __str__(self) -> str:
        return f"{self.table_name}, {self.started:%Y-%m-%d %H:%M} UTC"

    @property
    def title(self) -> str:
        """The table's name, in the reader's language."""
        return table_words(self.table_name)

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        """Save the game and raise its version. Raise `StaleGame` in place of undoing a move made meanwhile."""
        if self._state.adding:
            return super().save(*args, **kwargs)
        loaded = self.version
        if not Game.objects.filter(pk=self.pk, version=loaded).update():
            raise StaleGame(f"Game {self.pk} has changed since it was loaded. Call refresh_from_db() first.")
        self.version = loaded + 1
        try:
            return super().save(*args, **kwargs)
        except Exception:
            self.version = loaded
            raise

    def get_absolute_url(self) -> str:
        return reverse(f"{self.kind}:table", args=[self.key])

    def note_starter(self, player: Player) -> None:
        """Learn who sits in the first seat, just before the game is first stored. Most games need not know."""

    @property
    def invitation_path(self) -> str:
        return _invitation_path(self.invitation) if self.invitation else ""

    @property
    def seed(self) -> Seed:
        return Seed(self.server_seed, self.player_seed)


class RevealedSeed(models.Model):
    """The seed of a retired shoe, or of a finished game of War."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="revealed_seeds", db_index=False)
    number = models.PositiveIntegerField()
    server = models.CharField(max_length=64)
    player = models.TextField()
    retired_for = models.PositiveSmallIntegerField(null=True)  # The seat whose leaving ended its shoe early.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seed_a_number")]

    def __str__(self) -> str:
        return f"Seed {self.number}"

    @property
    def seed(self) -> Seed:
        return Seed(self.server, self.player)


class ClosedInvitation(models.Model):
    """A link that seats nobody any more, but still leads those who have a seat to their table."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="closed_invitations")
    key = models.CharField(max_length=KEY_LENGTH, unique=True)

    def __str__(self) -> str:
        return self.key


class Answer(models.TextChoices):
    """Where a player stands on the offer of another game."""

    OFFERED = "offered"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    MISSED = "missed"  # The offer closed before they answered.


class Result(models.TextChoices):
    WIN = "win", "Won"
    LOSS = "loss", "Lost"
    TIE = "tie", "Tied"

    @classmethod
    def of(cls, gain: int) -> "Result":
        return cls.WIN if gain > 0 else cls.LOSS if gain < 0 else cls.TIE


RESULT_LABELS: dict[str, StrOrPromise] = {
    Result.WIN.value: pgettext_lazy("how a game went", "Won"),
    Result.LOSS.value: pgettext_lazy("how a game went", "Lost"),
    Result.TIE.value: pgettext_lazy("how a game went", "Tied"),
}


class SeatQuerySet(models.QuerySet["Seat"]):
    """Raises the version of each game whose seats it changes, so that no worker goes on with an older copy."""

    @transaction.atomic
    def update(self, **values: Any) -> int:
        Game.objects.filter(pk__in=self.values("game_id")).update()
        return super().update(**values)

    @transaction.atomic
    def delete(self) -> tuple[int, dict[str, int]]:
        Game.objects.filter(pk__in=self.values("game_id")).update()
        return super().delete()

    @transaction.atomic
    def bulk_create(self, objs: Iterable["Seat"], *args: Any, **kwargs: Any) -> list["Seat"]:
        seats = super().bulk_create(objs, *args, **kwargs)
        Game.objects.filter(pk__in={seat.game_id for seat in seats}).update()
        return seats


class Seat(Tracked):
    """Ties a player to a game, and keeps their tallies so that history never replays a round."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, "seats", null=True, db_index=False)
    extra = models.BooleanField(default=False)  # Someone at the screen of the player seated before them.
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    chips = models.BigIntegerField(default=0)  # In hundredths, as they stood before the round in play.
    last_bet = models.BigIntegerField(default=0)
    phrase = models.CharField(max_length=PHRASE_LENGTH, blank=True)  # For the next shuffle.
    share = models.CharField(max_length=KEY_LENGTH, null=True, blank=True, unique=True)
    wish = models.CharField(max_length=10, blank=True)  # A deal or flip that waits for the other seats.
    away = models.BooleanField(default=False)  # The others went on without this seat, until it plays again.
    away_after = models.PositiveIntegerField(null=True)  # How many rounds were finished when they did.

    picture = models.CharField(max_length=10, blank=True)  # If blank, it goes by the seat's number.
    arrival = models.PositiveIntegerField(default=0)  # The game's version when they last sat down.
    seen = models.DateTimeField(default=timezone.now)  # When their page last asked for news, roughly.
    quiet = models.BooleanField(default=False)
    reaction = models.CharField(max_length=20, blank=True)
    reacted = models.DateTimeField(null=True)
    reactions_on = models.BooleanField(default=True)
    answer = models.CharField(max_length=10, choices=Answer, blank=True)

    left = models.DateTimeField(null=True)
    removed = models.BooleanField(default=False)  # By the host.
    # What a player who has left may see and check while the others play on: see `leavers.py`.
    visible_rounds = models.PositiveIntegerField(null=True)
    visible_seed = models.PositiveIntegerField(null=True)  # The number of the first seed that stays secret.
    last_visible_seat_id = models.BigIntegerField(null=True)
    result = models.CharField(max_length=4, choices=Result, blank=True)
    score = models.BigIntegerField(null=True)  # Chips won, at a table with betting.
    board = models.CharField(max_length=16, blank=True)  # The rules' fingerprint, if this game can be ranked.
    board_score = models.BigIntegerField(null=True)  # Higher is better.
    board_week = models.DateField(null=True)  # The Monday of the week in which it ended.

    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    ties = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)
    naturals = models.PositiveIntegerField(default=0)
    busts = models.PositiveIntegerField(default=0)
    longest_war = models.PositiveSmallIntegerField(default=0)

    hints_on = models.BooleanField(default=False)
    remarks_on = models.BooleanField(default=True)
    counting_on = models.BooleanField(default=False, db_default=False)
    hint_turn = models.PositiveIntegerField(null=True)  # The last turn for which a hint was asked.
    chart_moves = models.PositiveIntegerField(default=0)  # Made with no hint showing.
    staked = models.BigIntegerField(default=0)  # The sum of the opening bets,
    staked_squares = models.FloatField(default=0)  # and of their squares.

    objects = SeatQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_number"),
            models.UniqueConstraint(fields=["player", "game"], name="one_seat_a_player"),
            models.CheckConstraint(condition=models.Q(chips__gte=0, last_bet__gte=0), name="chips_not_negative"),
        ]
        indexes = [
            models.Index(
                fields=["board", "-board_score", "left"], name="ranking", condition=models.Q(board_score__isnull=False)
            ),
            models.Index(
                fields=["board", "board_week", "-board_score", "left"],
                name="weekly_ranking",
                condition=models.Q(board_score__isnull=False),
            ),
            models.Index(fields=["game", "name"], name="named_seats", condition=models.Q(name__gt="")),
        ]

    def __str__(self) -> str:
        return self.name or f"Player {self.number + 1}"

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        """Save the columns that were changed, which undoes no move made meanwhile, and raise the game's version."""
        Game.objects.filter(pk=self.game_id).update()
        if self.pk and not self._state.adding and kwargs.get("update_fields") is None:
            kwargs["update_fields"] = self.changes().keys() - {"id"}
        super().save(*args, **kwargs)
        self.mark_stored(kwargs.get("update_fields"))

    @transaction.atomic
    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        Game.objects.filter(pk=self.game_id).update()
        return super().delete(*args, **kwargs)

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def outcome(self) -> str:
        if self.result:
            return str(RESULT_LABELS[self.result])
        if self.removed:
            return pgettext("how a game went", "Removed")
        if self.left:
            return pgettext("how a game went", "Finished") if self.rounds else pgettext("how a game went", "Not played")
        return pgettext("how a game went", "Unfinished")

    @property
    def picture_name(self) -> str:
        return self.picture or PICTURES[self.number % len(PICTURES)]

    def copy_settings(self) -> None:
        """Copy the settings for the coach and for reactions from the player's last game."""
        seats = Seat.objects.filter(player=self.player).order_by("-game_id")
        if last := seats.values_list("hints_on", "remarks_on", "reactions_on", "counting_on").first():
            self.hints_on, self.remarks_on, self.reactions_on, was_counting = last
            self.counting_on = self.counting_on or was_counting

    def tally(self, verdict: int) -> None:
        """Count a round that was won (1), lost (-1) or tied (0). A tie neither adds to a streak nor ends it."""
        if verdict > 0:
            self.wins += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        elif verdict < 0:
            self.losses += 1
            self.streak = 0
        else:
            self.ties += 1

from functools import cached_property

from django.db import models

from cardsite.engine.blackjack import round as engine
from cardsite.engine.blackjack.play import steps
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.shoe import Shoe
from cardsite.engine.cards import parse_cards, write_cards
from cardsite.games.models import Game


class BlackjackGame(Game):
    dealt = models.PositiveIntegerField(default=0)  # From this shoe, in finished rounds.
    # The round in play, or the last one, as the fields of a `Round`. It holds the face-down card.
    on_table = models.JSONField(null=True)

    class Meta:
        verbose_name = "game"

    @cached_property
    def table_rules(self) -> Rules:
        return Rules.read(self.rules)

    @cached_property
    def steps(self) -> list[engine.Round]:
        """The round on the table after its deal and after each move. Empty before the first round."""
        return Round(**self.on_table).steps(self.table_rules) if self.on_table else []

    @property
    def live_round(self) -> engine.Round | None:
        return self.steps[-1] if self.steps and not self.steps[-1].over else None

    @property
    def shoe(self) -> Shoe:
        return Shoe(self.seed, self.table_rules.decks, self.dealt)

    def put_on_table(self, state: engine.Round) -> None:
        self.steps = [*self.steps, state] if state.moves else [state]
        self.on_table = {
            "seed_number": self.seed_number,
            "dealt": self.dealt,
            "stakes": [list(stake) for stake in state.stakes],
            "cards": write_cards(state.cards),
            "moves": " ".join(state.moves),
        }


class Round(models.Model):
    """A finished round."""

    game = models.ForeignKey(BlackjackGame, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField()  # From 1.
    seed_number = models.PositiveIntegerField()
    dealt = models.PositiveIntegerField()  # From its shoe, before this round.
    stakes = models.JSONField()  # For each seat that played: its number, its chips before betting, and its bet.
    cards = models.TextField()  # In the order dealt.
    moves = models.TextField()
    forced = models.JSONField(default=list)  # Where in `moves` one was made for an absent player.
    outcomes = models.TextField()  # One a hand.
    net = models.JSONField()  # One a stake.
    leads = models.JSONField()  # One a stake: its rounds won less its rounds lost, so far.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_blackjack_round_a_number")]

    def __str__(self) -> str:
        return f"Round {self.number}"

    def steps(self, rules: Rules) -> list[engine.Round]:
        stakes = [engine.Stake(*stake) for stake in self.stakes]
        return steps(rules, stakes, parse_cards(self.cards), self.moves.split())

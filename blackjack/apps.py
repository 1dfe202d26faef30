from django.apps import AppConfig
from django.db.models.signals import post_migrate


class BlackjackConfig(AppConfig):
    name = "blackjack"

    def ready(self) -> None:
        from cardsite.games.kinds import KINDS

        from .coach.strategies import prepare_tables
        from .kind import BLACKJACK

        KINDS[self.name] = BLACKJACK
        post_migrate.connect(prepare_tables, sender=self)

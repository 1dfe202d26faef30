from django.apps import AppConfig


class BlackjackConfig(AppConfig):
    name = "blackjack"

    def ready(self) -> None:
        from cardsite.games.kinds import KINDS

        from .kind import BLACKJACK

        KINDS[self.name] = BLACKJACK

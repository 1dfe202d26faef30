from django.apps import AppConfig


class WarConfig(AppConfig):
    name = "war"

    def ready(self) -> None:
        from cardsite.games.kinds import KINDS

        from .kind import WAR

        KINDS[self.name] = WAR

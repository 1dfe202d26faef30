from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "cardsite.games"

    def ready(self) -> None:
        from cardsite.accounts.guests import guest_adopted

        from .owners import hand_over_seats

        guest_adopted.connect(hand_over_seats)

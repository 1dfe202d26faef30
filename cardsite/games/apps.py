from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "cardsite.games"

    def ready(self) -> None:
        from cardsite.accounts.guests import guest_adopted, player_deleting

        from .owners import forget_games, hand_over_seats

        guest_adopted.connect(hand_over_seats)
        player_deleting.connect(forget_games)

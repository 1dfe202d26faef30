from django.urls import path, re_path

from cardsite.games.urls import KEY, game_urls

from . import views
from .coach import calculator, practice
from .kind import BLACKJACK

app_name = "blackjack"
urlpatterns = [
    *game_urls(BLACKJACK),
    path("", views.choose, name="choose"),
    path("house/", views.house, name="house"),
    path("odds/", calculator.odds, name="odds"),
    path("practice/", practice.practice, name="practice"),
    path("rules/", views.rules, name="rules"),
    re_path(rf"^{KEY}/rules/\Z", views.game_rules),
]

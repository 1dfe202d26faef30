import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from blackjack.models import BlackjackGame
from cardsite.accounts.models import Player
from cardsite.engine.cards import parse_cards

from .visitor import PASSWORD, Visitor

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_limit_carries_over():
    cache.clear()


@pytest.fixture
def guest(db):
    return Visitor()


@pytest.fixture
def alice(db):
    return Visitor().signed_up("alice")


@pytest.fixture
def staff(db):
    Player.objects.create_user("clerk", PASSWORD, is_staff=True)
    return Visitor().logged_in("clerk")


@pytest.fixture
def stack(monkeypatch):
    """From this call on, every round of blackjack is dealt these cards."""
    return lambda cards: monkeypatch.setattr(BlackjackGame, "shoe", parse_cards(cards))

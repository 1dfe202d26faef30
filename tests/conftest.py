import gc
import shutil

import pytest
from django.core.cache import cache
from django.db.models.signals import post_migrate
from hypothesis import HealthCheck, settings

from blackjack.models import BlackjackGame
from cardsite.accounts.models import Player
from cardsite.engine.cards import parse_cards

from .helpers import manage
from .visitor import PASSWORD, Visitor

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# The site uses no permissions, and making them again after each test that empties the database is slow.
post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")


def pytest_collection_finish():
    gc.freeze()  # As a worker does: the collector need not keep looking at all that is loaded by now.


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


@pytest.fixture(scope="session")
def migrated_database(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    assert manage("migrate", CARDSITE_DATA=folder)[0] == 0
    return folder / "cardsite.sqlite3"


@pytest.fixture
def site_folder(migrated_database, tmp_path):
    """A data folder that a server starts from quickly, since its charts are already worked out."""
    shutil.copy(migrated_database, tmp_path)
    return tmp_path

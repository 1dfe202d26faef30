"""The real settings, with the floor's address added."""

from cardsite.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.floor"

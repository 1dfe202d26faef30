"""The command line: `manage.py` in a checkout, `cardsite` when installed."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from .environment import SERVING


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
    if sys.argv[1:2] == ["serve"]:
        os.environ[SERVING] = "1"
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(f"Cardsite cannot start. {error}")
    execute_from_command_line(sys.argv)

"""The command line: `manage.py` in a checkout, `cardsite` when installed."""

import os
import signal
import sys


def main() -> None:
    if sys.argv[1:2] == ["serve"]:  # An import can swallow Ctrl+C, and then the server would start all the same.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        _run_command()
    except KeyboardInterrupt:
        sys.exit(130)


def _run_command() -> None:
    # Imported here, where Ctrl+C is caught: these take much of the time that a start does.
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import OperationalError, ProgrammingError

    from .core.environment import HASHED_STATIC

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
    if sys.argv[1:2] in (["serve"], ["collectstatic"]):
        os.environ[HASHED_STATIC] = "1"
    try:
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"Cardsite cannot start. {error}")
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"The database cannot be used: {error}")

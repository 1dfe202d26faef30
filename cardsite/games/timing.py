"""The site's weeks, and how long a table waits."""

from datetime import date, datetime, timedelta

from django.utils import timezone

PATIENCE = timedelta(seconds=60)  # How long a table waits for a seat before the others may go on.


def week_of(moment: datetime | None = None) -> date:
    """Return the Monday of this moment's week, or of the present one, in the site's zone."""
    day = timezone.localdate(moment)
    return day - timedelta(days=day.weekday())


def is_overdue(waiting_since: datetime) -> bool:
    return timezone.now() - waiting_since >= PATIENCE


def poll_stamp(version: int, waiting_since: datetime) -> str:
    """Return a text that changes whenever a waiting page needs to be drawn again."""
    return f"{version}{'-overdue' if is_overdue(waiting_since) else ''}"

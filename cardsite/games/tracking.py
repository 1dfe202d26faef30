from collections.abc import Collection
from typing import Any, Self

from django.db import models


class Tracked(models.Model):
    """Remembers the values it was loaded with, so that a move writes only what it changed.

    A JSON value must be replaced, not changed in place, to be noticed.
    """

    _stored: dict[str, Any]

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        row = super().from_db(db, field_names, values)
        row._stored = dict(zip(field_names, values, strict=True))
        return row

    def take_changes(self) -> dict[str, Any]:
        changes = {name: now for name, before in self._stored.items() if (now := getattr(self, name)) != before}
        self._stored |= changes
        return changes

"""Reads and updates one row, for moves and answers. The ORM takes several times as long to build such a query."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model

M = TypeVar("M", bound=Model)


def read_row(model: type[M], where: dict[str, Any]) -> M | None:
    """Return the row of a model that extends no other, or None. `where` is by column."""
    sql = f'SELECT * FROM "{model._meta.db_table}" WHERE {_equal(where, " AND ")}'
    return next(iter(model._base_manager.raw(sql, list(where.values()))), None)


def update_row(model: type[Model], values: dict[str, Any], where: dict[str, Any]) -> bool:
    """Update a row of the model's own table, and return whether one matched. Both dicts are by column."""
    columns = {field.column: field for field in model._meta.fields}
    sql = f'UPDATE "{model._meta.db_table}" SET {_equal(values, ", ")} WHERE {_equal(where, " AND ")}'
    with connection.cursor() as cursor:
        prepared = [columns[name].get_db_prep_save(value, cursor.db) for name, value in values.items()]
        cursor.execute(sql, [*prepared, *where.values()])
        return bool(cursor.rowcount)


def _equal(columns: Iterable[str], separator: str) -> str:
    return separator.join(f'"{column}" = %s' for column in columns)

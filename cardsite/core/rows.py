"""Plain SQL for the few queries of every move. The ORM takes several times as long to build one as it takes to run."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model
from django.db.models.expressions import Col

M = TypeVar("M", bound=Model)


def fetch(sql: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


@cache
def select_list(model: type[Model]) -> str:
    """List a model's columns for a SELECT, with those of any model that it extends."""
    return ", ".join(f'"{field.model._meta.db_table}"."{field.column}"' for field in model._meta.fields)


def from_row(model: type[M], row: Sequence[Any]) -> M:
    """Make an instance from what its `select_list` fetched."""
    values = list(row)
    for place, column, convert in _converters(model):
        values[place] = convert(values[place], column, connection)
    return model.from_db(connection.alias, [field.attname for field in model._meta.fields], values)


def read_row(model: type[M], where: dict[str, Any]) -> M | None:
    """Return the row of a model that extends no other, or None. `where` is by column."""
    sql = f'SELECT {select_list(model)} FROM "{model._meta.db_table}" WHERE {_equal(where, " AND ")}'
    rows = fetch(sql, list(where.values()))
    return from_row(model, rows[0]) if rows else None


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


@cache
def _converters(model: type[Model]) -> list[tuple[int, Col, Callable[..., Any]]]:
    """Return what the ORM would pass each column through, such as the reader of JSON."""
    columns = enumerate(field.cached_col for field in model._meta.fields)
    return [
        (place, column, convert)
        for place, column in columns
        for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
    ]

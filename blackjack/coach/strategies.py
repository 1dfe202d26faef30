"""A table's chart and house edge take half a second, so they are worked out once and kept."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.db import connection
from django.http import HttpRequest

from cardsite import limits
from cardsite.engine.blackjack.rules import Rules
from cardsite.engine.blackjack.tables import Table
from cardsite.engine.odds.strategy import Strategy, work_out
from cardsite.engine.odds.terms import Terms, has_coach

from ..models import KeptStrategy


def strategy_for(rules: Rules) -> Strategy:
    return _remembered(Terms.of(rules))


def rationed_strategy(request: HttpRequest, rules: Rules, *rations: limits.Limit) -> Strategy:
    """For rules that a visitor chose, which may be new."""
    if not KeptStrategy.objects.filter(terms=Terms.of(rules).key).exists():
        limits.count(request, *rations)
        _kept(Terms.of(rules))
    return strategy_for(rules)


def house_edges(tables: Iterable[Table]) -> dict[str, float]:
    """By table, for those that are kept already: this never waits."""
    keys = {table.key: Terms.of(table.rules).key for table in tables if table.rules.betting and has_coach(table.rules)}
    kept = dict(KeptStrategy.objects.filter(terms__in=keys.values()).values_list("terms", "house_edge"))
    return {table: kept[terms] for table, terms in keys.items() if terms in kept}


def prepare_tables(**signal: Any) -> None:
    """Runs after every `migrate`, and so at every start."""
    if KeptStrategy._meta.db_table in connection.introspection.table_names():
        for table in settings.TABLES.values():
            if has_coach(table.rules):
                _kept(Terms.of(table.rules))


def _kept(terms: Terms) -> Strategy:
    if row := KeptStrategy.objects.filter(terms=terms.key).first():
        return Strategy(row.house_edge, row.chart)
    strategy = work_out(terms)
    row = KeptStrategy(terms=terms.key, house_edge=strategy.house_edge, chart=strategy.chart)
    KeptStrategy.objects.bulk_create([row], ignore_conflicts=True)
    return strategy


_remembered = lru_cache(maxsize=32)(_kept)

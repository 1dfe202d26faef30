"""What every list in the admin shares."""

from functools import cached_property
from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.http import HttpRequest

MOST_COUNTED = 1000


class CappedPaginator(Paginator[Any]):
    """Counts only a little past the page in view: counting every row gets slower as the site grows."""

    most = MOST_COUNTED

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[: self.most].count())


class StaffAdmin(admin.ModelAdmin[Any]):
    """Open to all staff, with no permissions to hand out first."""

    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active and request.user.is_staff

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the list's own filters. By default any column can be probed, a live seed included."""
        offered = {getattr(entry, "parameter_name", entry) for entry in self.list_filter}
        return lookup.partition("__")[0] in offered

    def get_paginator(self, request: HttpRequest, queryset: Any, per_page: int, *args: Any, **kwargs: Any) -> Any:
        paginator = CappedPaginator(queryset, per_page)
        page = request.GET.get("p", "")
        if page.isdecimal() and len(page) < 9:
            paginator.most += int(page) * per_page
        return paginator

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        term = search_term.strip()[:100]
        return (self.search(queryset, term) if term else queryset), False

    def search(self, queryset: Any, term: str) -> Any:
        raise NotImplementedError

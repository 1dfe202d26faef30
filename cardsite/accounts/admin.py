from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest

from .models import Player
from .names import name_key
from .staff import StaffAdmin

admin.site.unregister(Group)


@admin.register(Player)
class PlayerAdmin(StaffAdmin, UserAdmin[Any]):
    list_display = ["__str__", "is_active", "off_boards", "is_staff", "joined", "last_seen"]
    list_filter = ["is_guest", "is_active", "off_boards", "is_staff"]
    search_fields = ["username"]
    ordering = ["-pk"]
    filter_horizontal = []
    fieldsets = [
        (None, {"fields": ["username", "password", "is_active", "off_boards"]}),
        ("Staff", {"fields": ["is_staff", "is_superuser"]}),
        ("Dates", {"fields": ["joined", "last_seen"]}),
    ]
    actions = ["deactivate", "keep_off_boards"]

    def search(self, queryset: QuerySet[Player], term: str) -> QuerySet[Player]:
        return queryset.filter(name_key__contains=name_key(term))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        """Staff who could reset an admin's password could become that admin."""
        if obj and (obj.is_guest or (_has_powers(obj) and not request.user.is_superuser)):
            return False
        return self.has_module_permission(request)

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> list[str]:
        powers = [] if request.user.is_superuser else ["is_staff", "is_superuser"]
        return ["username", "joined", "last_seen", *powers]

    def get_fieldsets(self, request: HttpRequest, obj: Player | None = None) -> Any:
        if self.has_change_permission(request, obj):
            return self.fieldsets
        return [(None, {"fields": ["username", "is_active", "off_boards", "is_staff", "joined", "last_seen"]})]

    @admin.action(description="Deactivate the selected players")
    def deactivate(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        count = queryset.filter(is_staff=False, is_superuser=False).update(is_active=False)
        self.message_user(request, f"Deactivated: {count}. Staff are deactivated one at a time, by an admin.")

    @admin.action(description="Keep the selected names off the boards")
    def keep_off_boards(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        self.message_user(request, f"Kept off the boards: {queryset.update(off_boards=True)}.")


def _has_powers(player: Player) -> bool:
    return player.is_staff or player.is_superuser

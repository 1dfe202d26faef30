from django.contrib import admin

from cardsite.games.staff import GameAdmin

from .models import WarGame

admin.site.register(WarGame, GameAdmin)

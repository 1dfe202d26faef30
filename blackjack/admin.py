from django.contrib import admin

from cardsite.games.staff import GameAdmin

from .models import BlackjackGame

admin.site.register(BlackjackGame, GameAdmin)

"""A game is private. Each of its players can share it, once it is over, by a link of their own."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from cardsite.accounts.guests import current_player

from ..kinds import KINDS, Kind
from ..models import Seat, new_key
from ..sitting import G
from .access import own_sitting
from .links import link_to
from .review import Reading


def as_player(request: HttpRequest, kind: Kind[G], key: str) -> Reading:
    sitting = own_sitting(kind, key, current_player(request))
    address, share = sitting.game.get_absolute_url(), sitting.own.share
    link = link_to(request, f"/shared/{share}/review/") if share else ""
    return Reading(sitting, address, {"address": address, "share_link": link})


def by_link(request: HttpRequest, key: str) -> Reading:
    seat = get_object_or_404(Seat.objects.select_related("game"), share=key)
    sitting = KINDS[seat.game.kind].load(pk=seat.game_id)
    sitting.followed = seat.number
    return Reading(sitting, f"/shared/{key}/")


def share(request: HttpRequest, kind: Kind[G], key: str) -> HttpResponse:
    sitting = own_sitting(kind, key, current_player(request))
    seat, wish = Seat.objects.filter(pk=sitting.own.pk), request.POST.get("share")
    if wish == "off":
        seat.update(share=None)
        messages.success(request, "The link is withdrawn, and no longer opens this game.")
    elif wish == "on" and sitting.game.finished:
        seat.filter(share=None).update(share=new_key())
    elif wish == "on":
        messages.error(request, "A game can be shared once it is over.")
    return redirect(f"{sitting.game.get_absolute_url()}review/{'#share' if wish == 'on' else ''}")

from django.http import Http404

from cardsite.accounts.models import Player

from ..kinds import Kind
from ..sitting import G, Sitting


def own_sitting(kind: Kind[G], key: str, player: Player | None) -> Sitting[G]:
    """Someone else's game looks just like one that does not exist."""
    try:
        sitting = kind.load(player, key=key)
    except kind.model.DoesNotExist:
        raise Http404 from None
    if not sitting.own_seat:
        raise Http404
    return sitting

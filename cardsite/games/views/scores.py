from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from ..kinds import KINDS


def scores(request: HttpRequest) -> HttpResponse:
    boards = [
        (board, [(seat.player, board.say(seat.board_score or 0), seat.left) for seat in board.top()])
        for kind in KINDS.values()
        for board in kind.boards()
    ]
    return render(request, "games/scores.html", {"boards": boards})

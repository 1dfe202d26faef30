"""The skill board."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from blackjack.models import BET, SkillWeek
from cardsite.accounts.models import Player
from cardsite.engine.cards import PACK
from cardsite.games.timing import week_of

from ..helpers import SIXTEEN, TWO, WIN, table_of_friends, wait
from ..visitor import Visitor


def weeks():
    return [(row.decisions, round(row.given_up / BET, 4)) for row in SkillWeek.objects.order_by("pk")]


def enter(name, decisions, bets, week=None, **fields):
    player = Player.objects.filter(username=name).first() or Player.objects.create_user(name, **fields)
    SkillWeek.objects.create(player=player, week=week or week_of(), decisions=decisions, given_up=round(bets * BET))


def board(visitor):
    return visitor.get("/scores/").all("#skill ol li")


@pytest.mark.parametrize("bet", ["5", "500"])
@pytest.mark.parametrize(
    ("move", "hinted", "charge"),
    [("surrender", False, 0), ("stand", False, 0.041), ("surrender", True, 0.0347), ("stand", True, 0.041)],
)
def test_a_decision_is_charged_in_bets_and_with_a_hint_as_the_second_best(guest, stack, bet, move, hinted, charge):
    stack(SIXTEEN)
    page = guest.move(guest.sit(), "deal", bet=bet)
    page = guest.press(page, "ask", "hint") if hinted else page
    for _ in range(2):  # A double click is one decision.
        guest.move(page, move)
    assert weeks() == [(1, charge)]


def test_beating_the_chart_earns_nothing_and_counts_before_the_round_is_over(guest, stack, monkeypatch):
    monkeypatch.setattr("blackjack.models.BlackjackGame.cards_gone", [card for card in PACK if card.rank in "2345"])
    stack("TS 9H 9D AC")
    guest.play(guest.sit("single-deck"), "deal insure")
    assert weeks() == [(1, 0)]


def test_house_rules_tables_without_chips_practice_and_other_seats_do_not_count(guest, stack):
    stack(WIN)
    guest.play(guest.submit(guest.get("/blackjack/house/"), "#start"), "deal stand")
    guest.play(guest.sit("classic"), "deal stand")
    guest.press(guest.get("/blackjack/practice/"), "answer", "stand")
    assert weeks() == []
    stack(TWO + " TC")
    guest.play(guest.sit(seats="2"), "deal stand hit")
    assert weeks() == [(1, 0)]


def test_a_move_made_for_an_absent_player_does_not_count(db, stack):
    stack(TWO)
    path, ann, bo = table_of_friends()
    for player in (ann, bo):
        player.at(path, "deal")
    wait(61)
    bo.play(bo.at(path, "go-on"), "stand")
    assert [row.player.seats.get().name for row in SkillWeek.objects.all()] == ["Bo"]


def test_the_least_given_up_in_100_decisions_leads_and_a_tie_goes_to_more_decisions(guest):
    for name, decisions, bets in [("a", 100, 1), ("b", 300, 3), ("c", 400, 2), ("too-few", 99, 0)]:
        enter(name, decisions, bets)
    enter("hidden", 100, 0, off_boards=True)
    enter("banned", 100, 0, is_active=False)
    enter("earlier", 100, 0.25, week_of() - timedelta(weeks=1))
    assert board(guest) == ["c 400 decisions 0.50", "b 300 decisions 1.00", "a 100 decisions 1.00"]
    assert guest.get("/scores/").text("#skill .last") == "Last week’s best was earlier, with 0.25."
    assert guest.get("/scores/").all("main h2")[0] == "Best play this week"


def test_a_guest_sees_their_week_and_takes_it_into_an_account(alice, stack):
    enter("alice", 98, 0)
    stack(SIXTEEN)
    guest = Visitor()
    guest.play(guest.sit(), "deal stand deal surrender")
    page = guest.get("/scores/")
    assert page.text(".unranked, #to-rank") == "You 2 decisions 2.05 98 more decisions will get you ranked."
    guest.log_in("alice")
    assert (board(alice), len(weeks())) == (["alice (you) 100 decisions 0.04"], 1)


def test_a_players_weeks_go_when_they_delete_their_games(guest, stack):
    stack(WIN)
    guest.play(guest.sit(), "deal stand")
    guest.submit(guest.get("/accounts/delete/"), "#delete")
    assert weeks() == []


@pytest.mark.parametrize(("zone", "monday"), [("UTC", date(2027, 1, 4)), ("Pacific/Auckland", date(2027, 1, 11))])
def test_the_week_starts_on_monday_in_the_sites_zone(guest, stack, settings, monkeypatch, zone, monday):
    settings.TIME_ZONE = zone
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 1, 10, 23, 59, tzinfo=UTC))
    stack(WIN)
    page = guest.play(guest.sit(), "deal stand leave")
    assert (SkillWeek.objects.get().week, page.game.seats.get().board_week) == (monday, monday)

"""Friends know who is at the table and what is going on."""

from datetime import timedelta

import pytest
from django.db.models import F

from cardsite.games import store
from cardsite.games.events import MOST_KEPT
from cardsite.games.models import Game, Seat

from ..helpers import TWO, all_do, stored_games, table_of_friends, wait
from ..visitor import Visitor

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


def log(player, path):
    return player.get(path).all(".log li")[::-1]


def poll(player, page):
    return player.get(page.soup.select_one("#poll")["hx-get"], headers=HTMX)


def earlier(column, seconds, **which):
    Seat._base_manager.filter(**which).update(**{column: F(column) - timedelta(seconds=seconds)})
    store.clear_cache()


def test_every_screen_is_told_of_each_event_in_one_sentence():
    path, ann, bo, cy, dee = table_of_friends(friends=("Bo", "Cy", "Dee"))
    ann.press(ann.get(path), "ask", "remove-3")
    ann.press(ann.get(path), "ask", "close")
    ann.at(path, "leave")
    bo.at(path, "deal")
    wait(60)
    bo.at(path, "go-on")
    assert log(bo, path) == [
        "You have joined.",
        "Cy has joined.",
        "Dee has joined.",
        "Dee was removed.",
        "The invitation has a new link.",
        "Ann closed the invitation.",
        "Ann has left.",
        "You are the host now.",
        "The table went on without Cy.",
    ]
    assert log(cy, path)[-2:] == ["Bo is the host now.", "The table went on without you."]
    assert log(dee, path) == []


def test_the_log_stays_short():
    path, ann, bo = table_of_friends()
    for _ in range(MOST_KEPT):
        bo.press(bo.at(path, "leave"), "ask", "come-back")
    assert log(ann, path) == ["Bo has left.", "Bo is back."] * (MOST_KEPT // 2)


def test_news_leaves_the_felt_once_it_is_old_and_a_move_has_followed(stack):
    stack(TWO)
    path, ann, bo = table_of_friends()
    all_do(path, "deal", ann, bo)
    assert ann.get(path).all(".news") == ["Bo has joined."]
    Game.objects.update(log=[[*event[:-1], event[-1] - 11] for event in Game.objects.get().log])
    assert (ann.get(path).all(".news"), log(ann, path)) == ([], ["Bo has joined."])


def test_someone_who_comes_back_is_told_what_became_of_their_hand(stack):
    stack(TWO)
    path, ann, bo = table_of_friends()
    all_do(path, "deal", ann, bo)
    wait(60)
    bo.play(bo.get(path), "go-on stand")
    stack("TS 9H QD 8C")
    bo.play(bo.get(path), "deal stand deal stand")
    assert ann.get(path).all(".news")[-4:] == [
        "The others went on without you.",
        "Your hand ended on 18.",
        "You lost 5.",
        "Bet to play again.",
    ]


def test_one_panel_lists_the_players_and_only_the_host_can_remove_from_it():
    path, ann, bo, _ = table_of_friends(friends=("Bo", "Cy"))
    hosts, guests = ann.get(path), bo.get(path)
    assert guests.all(".players li > p") == ["Ann Host", "Bo You", "Cy"]
    assert len({use["href"] for use in guests.soup.select(".players .picture use")}) == 3
    assert hosts.all("#players .confirmation summary") == ["Remove Bo", "Remove Cy"]
    assert not guests.soup.select("[value^=remove]") + hosts.soup.select("#invitation [value^=remove]")
    assert [bool(seat.select(".badge.host")) for seat in guests.soup.select(".seat")] == [True, False, False]


def test_a_page_that_stops_asking_is_marked_until_it_asks_again_and_that_ends_nothing():
    path, ann, bo = table_of_friends()
    anns, bos = ann.get(path), bo.get(path)
    earlier("seen", 29, number=1)
    assert poll(ann, anns).status == 204
    earlier("seen", 10**7, number=1)
    anns = poll(ann, anns)
    assert anns.all(".players li > p") == ["Ann You · Host", "Bo Page has gone quiet"]
    assert (Game.objects.get().finished, Seat.objects.filter(away=True).count()) == (None, 0)
    poll(bo, bos)
    assert poll(ann, anns).all(".players li > p") == ["Ann You · Host", "Bo"]


def test_a_poll_notes_that_its_page_is_there_only_now_and_then(django_assert_num_queries):
    path, ann, _ = table_of_friends()
    page = ann.get(path)
    earlier("seen", 13, number=0)
    for queries in (3, 2, 2):
        with django_assert_num_queries(queries):
            assert poll(ann, page).status == 204


def test_the_title_calls_the_player_in_turn_and_the_others_see_the_time_left(stack):
    stack(TWO)
    path, ann, bo = table_of_friends()
    all_do(path, "deal", ann, bo)
    wait(40)
    anns, bos = ann.get(path), bo.get(path)
    assert [page.text("title").startswith("Your turn") for page in (anns, bos)] == [True, False]
    assert (bos.text(".waiting"), anns.all(".countdown")) == ("Waiting for Ann.", [])
    assert 0 < int(bos.text(".countdown span")) <= 20


@pytest.mark.parametrize("table", ["casino", "war"])
def test_a_reaction_shows_for_a_moment_and_makes_no_form_stale(table):
    path, ann, bo = table_of_friends(table)
    before = ann.get(path)
    bo.press(bo.get(path), "ask", "react-good-luck")
    assert poll(ann, before).all(".reaction .unseen") == ["Bo says “Good luck”."]
    assert ann.get(path).hook("turn") == before.hook("turn")
    earlier("reacted", 7)
    assert not ann.get(path).all(".reaction")


def test_reactions_are_from_a_fixed_set_and_limited_in_rate():
    path, _, bo = table_of_friends()
    page, stored = bo.press(bo.get(path), "ask", "react-nice"), stored_games()
    assert bo.press(page, "ask", "react-ouch").problem == "Wait a moment before you react again."
    assert bo.force(page, None, ask="react-hello").problem
    assert stored_games() == stored
    earlier("reacted", 4)
    assert bo.press(page, "ask", "react-ouch").all(".reaction .unseen") == ["You say “Ouch”."]


def test_muting_reactions_holds_for_one_player_and_for_their_next_game():
    path, ann, bo, cy = table_of_friends(friends=("Bo", "Cy"))
    ann.press(ann.get(path), "ask", "reactions-off")
    bo.press(bo.get(path), "ask", "react-nice")
    assert [len(player.get(path).all(".reaction")) for player in (ann, cy)] == [0, 1]
    assert not ann.sit().game.seats.get().reactions_on


@pytest.mark.parametrize("ask", ["close", "remove-2"])
def test_an_old_link_takes_those_who_have_a_seat_to_it_and_nobody_else(ask):
    path, ann, bo, _ = table_of_friends(friends=("Bo", "Cy"))
    link = ann.get(path).hook("invite")
    ann.press(ann.get(path), "ask", ask)
    assert [player.get(link).path for player in (ann, bo)] == [path, path]
    stranger = Visitor().get(link)
    assert (stranger.status, path in stranger.html) == (404, False)


def test_people_at_one_screen_play_beside_a_friend_and_leave_one_by_one(stack):
    stack("TS TS TS TH 8D QD KD 9C")
    ann, cy = Visitor(), Visitor()
    page = ann.move(ann.sit(seats=2, name=["Ann", "Bo"]), "invite")
    path = cy.join(page.hook("invite"), "Cy").path
    all_do(path, "deal", ann, cy)
    assert ann.play(ann.get(path), "stand stand").text(".waiting") == "Waiting for Cy."
    cy.at(path, "stand")
    assert ann.get(path).all(".players li > p") == ["Ann At this screen · Host", "Bo At this screen", "Cy"]
    ann.at(path, "leave", seat="0")
    assert cy.get(path).all(".players li > p") == ["Bo Host", "Cy You"]
    ann.at(path, "leave")
    assert log(cy, path)[-4:] == ["Ann has left.", "Bo is the host now.", "Bo has left.", "You are the host now."]


def test_one_who_left_a_shared_screen_comes_back_to_their_chips(guest, stack):
    stack(TWO)
    page = guest.play(guest.sit(seats=2, name=["Ann", "Bo"]), "deal stand stand")
    page = guest.submit(guest.move(page, "leave", seat="1"), "#back-1", action="come-back")
    assert (len(page.soup.select("[name=bet]")), page.all("#back-1")) == (2, [])
    assert list(Seat.objects.order_by("number").values_list("chips", "result")) == [(99_500, ""), (100_500, "")]


@pytest.mark.parametrize("ask", ["come-back", "react-nice", "reactions-off", None])
def test_to_someone_without_a_seat_every_action_is_a_404(guest, ask):
    path, *_ = table_of_friends()
    token = guest.get("/blackjack/").soup.select_one("[name=csrfmiddlewaretoken]")["value"]
    fields = {"csrfmiddlewaretoken": token, "turn": 0} | ({"ask": ask} if ask else {"action": "go-on"})
    assert guest.client.post(path, fields).status_code == 404


def test_an_invitation_that_is_opened_again_is_told_of():
    path, ann, bo = table_of_friends()
    ann.move(ann.press(ann.get(path), "ask", "close"), "invite")
    assert log(bo, path)[-2:] == ["Ann closed the invitation.", "Ann opened the invitation again."]
    assert [line for line in bo.get(path).all(".news") if "invitation" in line] == ["Ann opened the invitation again."]


def test_the_felt_has_only_the_latest_news_of_each_player_and_none_from_before_one_came():
    path, ann, bo, _ = table_of_friends(friends=("Bo", "Cy"))
    bo.press(bo.at(path, "leave"), "ask", "come-back")
    assert ann.get(path).all(".news[data-once]") == ["Cy has joined.", "Bo is back."]
    dees = Visitor().join(ann.press(ann.get(path), "ask", "remove-2").hook("invite"), "Dee")
    assert dees.all(".news[data-once]") == ["You have joined."]


def test_a_new_host_at_a_shared_screen_is_told_of_and_stays_host(guest):
    page, cy = guest.move(guest.sit(seats=2, name=["Ann", "Bo"]), "invite"), Visitor()
    cy.join(page.hook("invite"), "Cy")
    guest.submit(guest.at(page.path, "leave", seat="0"), "#back-0", action="come-back")
    assert log(cy, page.path)[-3:] == ["Ann has left.", "Bo is the host now.", "Ann is back."]
    assert cy.get(page.path).all(".players li > p") == ["Ann", "Bo Host", "Cy You"]


def test_nobody_is_called_the_new_host_of_a_game_that_is_over():
    path, ann, bo = table_of_friends()
    ann.at(path, "leave")
    assert "host" in bo.get(path).text(".lines")
    assert "host" not in bo.at(path, "leave").text(".lines")


@pytest.mark.parametrize(("typed", "offered"), [("Zoé", "Zoé"), ("", "")])
def test_an_invitation_offers_a_guest_the_name_that_they_last_typed(guest, typed, offered):
    first, second = (host.move(host.sit(), "invite").hook("invite") for host in (Visitor(), Visitor()))
    guest.join(first, typed)
    assert guest.get(second).soup.select_one("[name=name]")["value"] == offered

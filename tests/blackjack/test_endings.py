import pytest

from cardsite.games.models import Seat

from ..helpers import LOSS, PUSH, WIN, all_do, play_round, table_of_friends


@pytest.mark.parametrize(
    ("table", "names", "cards", "headline"),
    [
        ("casino", "Ann Bo", "TS TS TH 8D QD 9C", "Bo wins the game!"),
        ("casino", "Ann Bo", "TS TS TH QD QD 9C", "The players end level"),
        ("casino", "Ann Bo Cy", "TS TS TS TH QD 8D QD 9C", "Ann and Cy share the win!"),
        ("classic", "Ann Bo", "TH TS TD 9C QD 8D", "Ann wins the game!"),
        ("classic", "Ann Bo", "TH TS TD 9C 8H 8D", "The players end level"),
        ("casino", "Ann", WIN, "You end the game ahead!"),
        ("casino", "Ann", LOSS, "The dealer wins the game"),
        ("casino", "Ann", PUSH, "All square"),
    ],
)
def test_the_ending_names_the_winner(guest, stack, table, names, cards, headline):
    stack(cards)
    page = guest.stand_through(guest.move(guest.sit(table, name=names.split()), "deal"))
    assert guest.move(page, "leave").text(".headline") == headline


def test_only_the_winners_screen_cheers(db, stack):
    stack("TS TS TS TH 8D QD QD 9C")
    path, *players = table_of_friends(friends=("Bo", "Cy"))
    play_round(path, *players)
    all_do(path, "leave", *players)
    assert [(page.text(".headline"), page.hook("tone")) for page in (each.get(path) for each in players)] == [
        ("Bo and Cy share the win!", "lost"),
        ("You and Cy share the win!", "victory"),
        ("You and Bo share the win!", "victory"),
    ]


def test_a_game_with_no_round_has_no_winner(guest):
    assert guest.move(guest.sit(seats="2"), "leave").text(".headline") == "No cards were dealt"


def test_losing_the_last_chip_ends_the_game_and_says_why(guest, stack):
    stack(LOSS)
    page = guest.sit()
    for _ in range(2):
        page = guest.move(guest.move(page, "deal", bet="500"), "stand")
    assert (page.text(".headline"), page.actions) == ("Out of chips", set())
    assert page.text(".result") == "You ran out of chips after 2 rounds. Score: −1,000."


def test_friends_are_told_who_ran_out_of_chips(db, stack):
    stack("TS TS TH 8D QD 9C")
    path, ann, bo = table_of_friends()
    Seat.objects.filter(number=0).update(chips=500)
    for action in ("deal", "stand"):
        for player in (ann, bo):
            player.at(path, action)
    assert ann.get(path).text(".headline") == "Out of chips"
    assert bo.get(path).all(".lines .news") == ["You have joined.", "Ann is out of chips.", "You are the host now."]

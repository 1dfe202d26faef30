"""Who may do what, at every address; and that no form can be made to crash."""

from urllib.parse import urlsplit

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, resolve
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsite.accounts.models import Player

from ..helpers import stored_games, table_of_friends
from ..visitor import Visitor

OPEN, REFUSED, HIDDEN, LOG_IN = 200, 403, 404, "log in"
ANYONE = (OPEN, OPEN, OPEN, OPEN)
SEATED = (OPEN, OPEN, HIDDEN, HIDDEN)
ACCOUNTS = (OPEN, OPEN, OPEN, LOG_IN)
# For the owner, a friend at the table, a stranger, and a visitor who is not logged in.
ROUTES = {
    **dict.fromkeys(
        ["/", "/scores/", "/check/", "/healthz", "/favicon.ico", "/accounts/signup/", "/accounts/login/"], ANYONE
    ),
    **dict.fromkeys(["/history/", "/history/games.csv", "/history/records.zip"], ANYONE),
    **{f"/blackjack/{tail}": ANYONE for tail in ("", "house/", "odds/", "practice/", "rules/")},
    **{f"/war/{tail}": ANYONE for tail in ("", "house/", "rules/")},
    **{f"{{shared}}{tail}": ANYONE for tail in ("review/", "check/", "record.json")},
    **dict.fromkeys(["{invitation}", "{invitation}qr.svg"], ANYONE),
    **dict.fromkeys(["/accounts/", "/accounts/password/", "/accounts/delete/"], ACCOUNTS),
    "/accounts/logout/": (405,) * 4,
    **{
        f"{{{game}}}{tail}": SEATED
        for game in ("blackjack", "war")
        for tail in ("", "review/", "check/", "record.json", "rules/", "again/", "share/")
    },
}
# For staff. Everyone else is asked to log in.
ADMIN = {
    **dict.fromkeys(["", "login/", "accounts/", "jsi18n/", "password_change/", "password_change/done/"], OPEN),
    **{"logout/": 405, "autocomplete/": REFUSED, "r/0/0/": HIDDEN, "nowhere/": HIDDEN},
    **{f"accounts/player/{tail}": OPEN for tail in ("", "{player}/password/")},
    **{f"{game}/{game}game/": OPEN for game in ("blackjack", "war")},
    **{
        f"{game}/{game}game/{{{game}_pk}}/{tail}": OPEN
        for game in ("blackjack", "war")
        for tail in ("review/", "check/", "record.json")
    },
}
for model, pk in [("accounts/player", "{player}"), *((f"{g}/{g}game", f"{{{g}_pk}}") for g in ("blackjack", "war"))]:
    ADMIN |= {f"{model}/{pk}/{tail}": OPEN for tail in ("", "change/", "history/")}
    ADMIN |= {f"{model}/add/": REFUSED, f"{model}/{pk}/delete/": REFUSED}


@pytest.fixture
def site(db, stack):
    stack("TS TS TH 8D QD 9C 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S")
    blackjack, owner, friend = table_of_friends()
    owner.sign_up("owner")
    friend.sign_up("friend")
    for action in ("deal", "stand"):
        page, _ = (each.at(blackjack, action) for each in (owner, friend))
    war = friend.join(owner.start_war("friend").hook("invite")).path
    review = owner.press(owner.get(owner.move(owner.start_war(), "finish").path + "review/"), "share", "on")
    shared = urlsplit(review.soup.select_one("#share-link")["value"]).path.removesuffix("review/")
    places = {"blackjack": blackjack, "war": war, "shared": shared, "invitation": page.hook("invite")}
    places |= {"blackjack_pk": page.game.pk, "war_pk": owner.get(war).game.pk}
    places["player"] = Player.objects.get(username="friend").pk
    return places, (owner, friend, Visitor().signed_up("stranger"), Visitor())


def outcome(visitor, address):
    page = visitor.get(address)
    return LOG_IN if page.path.endswith("/login/") and page.path != address else page.status


def all_routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + (str(pattern.pattern).removeprefix("^") if prefix else str(pattern.pattern))
        yield from all_routes(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]


def test_every_route_answers_each_kind_of_visitor_as_stated(site, staff):
    places, visitors = site
    walked = {resolve(route.format(**places)).route for route in [*ROUTES, *(f"/admin/{tail}" for tail in ADMIN)]}
    assert walked == set(all_routes(get_resolver().url_patterns))
    before = stored_games()
    for route, expected in ROUTES.items():
        assert tuple(outcome(visitor, route.format(**places)) for visitor in visitors) == expected, route
    for route, expected in ADMIN.items():
        address = f"/admin/{route}".format(**places)
        assert {visitor.get(address).path for visitor in visitors} == {"/admin/login/"}, route
        assert outcome(staff, address) == expected, route
    assert stored_games() == before


def test_only_those_at_a_table_can_post_to_it_and_only_the_host_can_close_it(site):
    places, (owner, friend, *outsiders) = site
    before = stored_games()
    for visitor in (*outsiders, friend):
        form = visitor.get("/").form_of("[name=table]")[1]
        for game in ("blackjack", "war"):
            form["turn"] = owner.get(places[game]).form_of("#ask [name=turn]")[1]["turn"]
            wishes = ["close", "remove-0"] if visitor is friend else ["deal", "flip", "leave", "resign", "close"]
            for tail, wish in [*(("", wish) for wish in wishes), ("again/", "")]:
                status = visitor.client.post(places[game] + tail, form | {"action": wish, "bet": "5"}).status_code
                assert status == (302 if visitor is friend else 404)
    assert stored_games() == before


JUNK = st.one_of(
    st.sampled_from(
        [
            "",
            " ",
            "0",
            "-1",
            "1",
            "5",
            "2147483648",
            "9" * 30,
            "1e999",
            "nan",
            "\0",
            "a\0",
            "x" * 5000,
            "ǰ" * 30,
            "ﷺ" * 30,
        ]
    ),
    st.sampled_from(["on", "<b>", "%", "../", "m1", "c99", "A A", "remove-1", "hint", "go-on", "٣", "²"]),
    st.text(st.characters(codec="utf-8"), max_size=12),
)


def test_no_value_in_any_form_gives_a_500(site):
    places, (owner, _, _, newcomer) = site
    Player.objects.filter(username="owner").update(is_staff=True, is_superuser=True)
    addresses = [route.format(**places) for route in ROUTES] + [f"/admin/{route}".format(**places) for route in ADMIN]
    forms = {}
    for visitor in (owner, newcomer):
        for page in map(visitor.get, [*addresses, "/admin/login/"]):
            for form in page.soup.select("form"):
                target, values = page.form_of_element(form)
                buttons = [each for each in page.soup.select("button[name]") if page.owner(each) is form]
                pressed = [{each["name"]: [each["value"]]} for each in buttons] or [{}]
                names = {*values, *(name for button in pressed for name in button), "page", "round"} - {
                    "csrfmiddlewaretoken"
                }
                forms.setdefault(
                    (target, *sorted(names)), (visitor, form.get("method", "get").lower(), values, pressed)
                )
    assert len(forms) > 25

    for (target, *names), (visitor, method, values, pressed) in forms.items():

        @settings(max_examples=15)
        @given(
            st.sampled_from(pressed), st.dictionaries(st.sampled_from(names), st.lists(JUNK, max_size=2), max_size=3)
        )
        def send(visitor, method, target, values, button, junk):
            with transaction.atomic():
                assert (
                    getattr(visitor.tabs(1)[0].client, method)(target, values | button | junk, follow=True).status_code
                    < 500
                )
                transaction.set_rollback(True)

        send(visitor, method, target, values)

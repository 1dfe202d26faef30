import os

from django.core.management import call_command

from cardsite import environment, network, server
from cardsite.management.commands import serve

from ..helpers import manage
from ..servers import serving, visit


def test_a_hand_survives_a_restart(tmp_path):
    with serving(tmp_path) as site:
        guest = visit(site)
        page = guest.sit("classic")
        while "stand" not in page.actions:
            page = guest.move(page, "deal")
        assert guest.get(page.soup.select_one("link[rel=stylesheet]")["href"]).status == 200
        status, _, complaint = manage("serve", "--port", site.port, CARDSITE_DATA=tmp_path)
        assert (status, "Cannot listen" in complaint) == (1, True)
    with serving(tmp_path, site.port):
        assert guest.get(page.path).cards("player") == page.cards("player")
        assert "deal" in guest.move(page, "stand").actions


def test_serving_at_home_announces_and_accepts_the_networks_address(monkeypatch, capsys, db):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(network, "own_addresses", lambda: ["192.168.1.9", "172.17.0.1"])
    monkeypatch.setattr(serve, "call_command", lambda *args, **options: None)
    monkeypatch.setattr(serve.connections, "close_all", lambda: None)
    monkeypatch.setattr(server, "free_address", lambda host, port: host)
    monkeypatch.setattr(server, "serve", lambda address, port, workers, on_start: on_start())
    call_command("serve", host="0.0.0.0")
    printed = capsys.readouterr().out
    assert "ready at http://192.168.1.9:8000/" in printed
    assert "█" in printed
    assert {"192.168.1.9", "172.17.0.1"} < set(os.environ["CARDSITE_HOSTS"].split())
    assert os.environ[environment.NETWORK_URL] == "http://192.168.1.9:8000"

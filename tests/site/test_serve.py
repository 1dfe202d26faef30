from ..helpers import manage
from ..servers import serving, visit


def test_a_hand_survives_a_restart(tmp_path):
    with serving(tmp_path) as server:
        guest = visit(server)
        page = guest.sit("classic")
        while "stand" not in page.actions:
            page = guest.move(page, "deal")
        assert guest.get(page.soup.select_one("link[rel=stylesheet]")["href"]).status == 200
        status, _, complaint = manage("serve", "--port", server.port, CARDSITE_DATA=tmp_path)
        assert (status, "Cannot listen" in complaint) == (1, True)
    with serving(tmp_path, server.port):
        assert guest.get(page.path).cards("player") == page.cards("player")
        assert "deal" in guest.move(page, "stand").actions

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from benchmarks.server import free_port
from cardsite.core import environment, network
from cardsite.core.storage import StaticStorage
from cardsite.management.commands import serve
from cardsite.ops import server, staticfiles

from ..helpers import ROOT, manage, site_environment
from ..servers import serving, visit


@pytest.mark.slow
def test_migrate_makes_a_site_in_an_empty_folder(tmp_path):
    assert manage("migrate", CARDSITE_DATA=tmp_path)[0] == 0


def test_a_hand_survives_a_restart(site_folder):
    with serving(site_folder) as site:
        guest = visit(site)
        page = guest.sit("classic")
        while "stand" not in page.actions:
            page = guest.move(page, "deal")
        assert guest.get(page.soup.select_one("link[rel=stylesheet]")["href"]).status == 200
        status, _, complaint = manage("serve", "--port", site.port, CARDSITE_DATA=site_folder)
        assert (status, "Cannot listen" in complaint) == (1, True)
    with serving(site_folder, site.port):
        assert guest.get(page.path).cards("player") == page.cards("player")
        assert "deal" in guest.move(page, "stand").actions


def test_a_site_that_has_lost_its_database_does_not_start_afresh(served_folder, tmp_path):
    folder = shutil.copytree(served_folder, tmp_path / "site")
    for path in folder.glob("cardsite.sqlite3*"):
        path.unlink()
    gone = manage("serve", "--port", free_port(), CARDSITE_DATA=folder)
    (folder / "cardsite.sqlite3").touch(exist_ok=False)
    empty = manage("serve", "--port", free_port(), CARDSITE_DATA=folder)
    assert [(status, "put its database back" in complaint) for status, _, complaint in (gone, empty)] == [(1, True)] * 2


def test_serving_at_home_announces_and_accepts_the_networks_address(monkeypatch, capsys, db):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(network, "own_addresses", lambda: ["192.168.1.9", "172.17.0.1"])
    monkeypatch.setattr(serve, "call_command", lambda *args, **options: None)
    monkeypatch.setattr(staticfiles, "collect", lambda: None)
    monkeypatch.setattr(serve.connections, "close_all", lambda: None)
    monkeypatch.setattr(server, "listen", lambda host, port: None)
    monkeypatch.setattr(server, "serve", lambda listener, workers, on_start: on_start())
    call_command("serve", host="0.0.0.0")
    printed = capsys.readouterr().out
    assert "ready at http://192.168.1.9:8000/" in printed
    assert "█" in printed
    assert {"192.168.1.9", "172.17.0.1"} < set(os.environ["CARDSITE_HOSTS"].split())
    assert os.environ[environment.NETWORK_URL] == "http://192.168.1.9:8000"


def test_a_server_holds_its_port_from_before_it_migrates(monkeypatch, db):
    port = free_port()

    def start_another(command):
        with pytest.raises(CommandError, match="Cannot listen"):
            call_command("serve", port=port)
        raise KeyboardInterrupt

    monkeypatch.setattr(serve.Command, "_migrate", start_another)
    with pytest.raises(KeyboardInterrupt):
        call_command("serve", port=port)


@pytest.mark.parametrize("host", ["127.0.0..1", "x" * 70, ""])
def test_an_impossible_host_is_named(host):
    with pytest.raises(CommandError, match="Cannot listen on"):
        call_command("serve", host=host)


def test_a_disk_that_fills_while_collecting_leaves_no_file_cut_short(settings, tmp_path, monkeypatch):
    def fill_up(storage, name, content):
        (Path(storage.location) / "deck.svg").write_text("<svg")
        raise OSError(errno.ENOSPC, "No space left on device")

    settings.DATA_FOLDER, settings.STATIC_ROOT = tmp_path, tmp_path / "static"
    monkeypatch.setattr(StaticStorage, "_save", fill_up)
    with pytest.raises(CommandError, match="No space left on device"):
        serve._collect_static_files()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("cue", ["secret_key", "cardsite.sqlite3", "served"])
def test_ctrl_c_during_the_start_ends_it_quietly(tmp_path, cue):
    command = [sys.executable, ROOT / "manage.py", "serve", f"--port={free_port()}"]
    options = {"env": site_environment(CARDSITE_DATA=tmp_path), "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen(command, **options) as process:
        while not (tmp_path / cue).exists() and process.poll() is None:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        try:
            assert process.communicate(timeout=60)[1] == b""
        finally:
            process.kill()  # Or a server that missed it would hold up the whole run.


@pytest.mark.slow
def test_a_start_that_stops_between_a_migration_and_its_record_can_be_repeated(tmp_path):
    stop_at_the_record = (
        "from django.db.migrations.recorder import MigrationRecorder as Recorder; import os, cardsite.cli\n"
        "record = Recorder.record_applied\n"
        "Recorder.record_applied = lambda self, app, name: os._exit(9) if app == 'games' else record(self, app, name)\n"
        "cardsite.cli.main()"
    )
    command = [sys.executable, "-c", stop_at_the_record, "serve", f"--port={free_port()}"]
    assert subprocess.run(command, env=site_environment(CARDSITE_DATA=tmp_path), cwd=ROOT).returncode == 9
    with serving(tmp_path) as site:
        assert visit(site).start_war().status == 200

"""A real `manage.py serve` on a loopback port."""

import subprocess
import sys
from contextlib import contextmanager
from copy import copy
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from benchmarks.site import free_port

from .helpers import ROOT, site_environment
from .visitor import Visitor


@contextmanager
def serving(folder, port=None, workers=1, program=(sys.executable, ROOT / "manage.py"), stderr=None, **settings):
    port = port or free_port()
    command = [*program, "serve", f"--port={port}", f"--workers={workers}"]
    environment = site_environment(**{"CARDSITE_DATA": folder} | settings)
    with subprocess.Popen(
        command, env=environment, cwd=folder, stdout=subprocess.PIPE, stderr=stderr, text=True
    ) as process:
        try:
            assert any("ready at" in line for line in process.stdout), "the server did not start"
            yield SimpleNamespace(process=process, port=port, url=f"http://127.0.0.1:{port}")
        finally:
            process.terminate()


class HttpClient:
    """As much of Django's test client as a `Visitor` uses, over a real connection."""

    def __init__(self, url):
        self.url = url
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def add_cookie(self, name, value):
        self.get("/")
        [jar] = [handler.cookiejar for handler in self.opener.handlers if isinstance(handler, HTTPCookieProcessor)]
        cookie = copy(next(iter(jar)))
        cookie.name, cookie.value = name, value
        jar.set_cookie(cookie)

    def get(self, path, **ignored):
        return self.post(path, None)

    def post(self, path, data, **ignored):
        try:
            reply = self.opener.open(self.url + path, data and urlencode(data, doseq=True).encode(), timeout=30)
        except HTTPError as error:
            reply = error
        with reply:
            body, request = reply.read(), {"PATH_INFO": urlsplit(reply.url).path}
        return SimpleNamespace(status_code=reply.status, request=request, getvalue=lambda: body)


def visit(server):
    visitor = Visitor()
    visitor.client = HttpClient(server.url)
    return visitor

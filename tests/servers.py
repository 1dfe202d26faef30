"""A real `manage.py serve` on a loopback port."""

import sys
from copy import copy
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from benchmarks.server import MANAGE, started

from .helpers import site_environment
from .visitor import Visitor


def serving(folder, port=0, workers=1, program=(sys.executable, MANAGE), stderr=None, **settings):
    environment = site_environment(**{"CARDSITE_DATA": folder} | settings)
    return started(program, port, workers, env=environment, cwd=folder, stderr=stderr)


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

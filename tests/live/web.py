"""The site over plain HTTP, with cookies."""

import http.client
import http.cookiejar
import json
import urllib.parse
import urllib.request

from tests.live.clients import PASSWORD, TIMEOUT


class _From(urllib.request.HTTPHandler):
    """Any address of the loopback range can stand for another machine."""

    def __init__(self, address):
        super().__init__()
        self.address = address

    def http_open(self, request):
        return self.do_open(http.client.HTTPConnection, request, source_address=(self.address, 0))


class Web:
    def __init__(self, port, prefix="", source="127.0.0.1", headers=None):
        self.site = f"http://127.0.0.1:{port + 1}{prefix}"
        self.cookies = http.cookiejar.CookieJar()
        handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies), _From(source)
        self.opener = urllib.request.build_opener(*handlers)
        self.opener.addheaders += (headers or {}).items()

    def get(self, path):
        with self.opener.open(self.site + path, timeout=TIMEOUT) as response:
            return response.read().decode()

    def post(self, path, **form):
        token = next(cookie.value for cookie in self.cookies if cookie.name == "csrftoken")
        body = urllib.parse.urlencode({**form, "csrfmiddlewaretoken": token}, doseq=True).encode()
        with self.opener.open(self.site + path, body, timeout=TIMEOUT) as response:
            return json.load(response) if "json" in response.headers["Content-Type"] else response.read().decode()

    def log_in(self, name):
        self.get("/login/")
        assert "do not match" not in self.post("/login/", name=name, password=PASSWORD)
        return self

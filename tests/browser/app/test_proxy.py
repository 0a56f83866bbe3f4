import socket
import ssl
from contextlib import ExitStack
from ipaddress import ip_network

import pytest
from playwright.sync_api import expect

from benchmarks.live import reserved_port
from ringtable.core import limits
from ringtable.server.addresses import ServerAddress
from ringtable.server.sockets import heartbeat
from tests.browser.support.proxy import nginx
from tests.browser.support.server import HOST_NAME, Venue

pytestmark = pytest.mark.still


@pytest.fixture
def port():
    with reserved_port() as port:
        yield port


@pytest.fixture
def root(port):
    return f"https://{HOST_NAME}:{port}/rings"


@pytest.fixture
def venue(tmp_path, clock, root, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.WRONG_CODES._replace(burst=1))
    venue = Venue(tmp_path, clock, ServerAddress("127.0.0.1", root, (ip_network("127.0.0.1"),)))
    venue.open()
    yield venue
    venue.close()


@pytest.fixture
def behind_nginx(tmp_path, port, root, venue, new_phone):
    """Starts nginx with some changes to its file. Returns a phone that has opened a table."""
    with ExitStack() as stack:

        def start(changes):
            stack.enter_context(nginx(tmp_path, port, venue.port, changes))
            phone = new_phone("Ada", ignore_https_errors=True)
            phone.sockets = []
            phone.page.on("websocket", lambda opened: phone.sockets.append(opened))
            phone.page.goto(root)
            assert phone.page.url == f"{root}/"
            phone.page.get_by_role("region", name="Fringers").get_by_text("With friends").tap()
            phone.page.get_by_label("Your name").fill("Ada")
            phone.tap("Open the table")
            return phone

        yield start


def test_the_documented_configuration_serves_all_under_a_sub_path(behind_nginx, root, tmp_path):
    ada = behind_nginx({})
    code = ada.page.locator(".table-code").inner_text()
    assert ada.page.url == f"{root}/t/{code}"
    ada.page.goto(f"{root}/t/{code}/screen/")
    ada.sees(f"{root}/t/{code}".removeprefix("https://"))
    expect(ada.page.get_by_alt_text("QR code of the link")).not_to_have_js_property(
        "naturalWidth", 0
    )
    ada.page.goto(f"{root}/fringers/daily")
    expect(ada.button("Play")).to_be_visible()

    ada.page.goto(f"{root}/t/NONE")
    ada.sees("No table has that code")
    ada.page.reload()
    ada.sees("Too many wrong codes")
    ada.inspect("too-many-guesses")

    token = ada.page.evaluate("localStorage['ringtable.profile'].match(/[0-9a-f]{22,}/)[0]")
    requests = (tmp_path / "access.log").read_text()
    assert f"/rings/t/{code}/socket" in requests
    assert token not in requests
    assert '" 404 ' not in requests


def test_without_the_upgrade_header_the_page_and_the_log_say_why(behind_nginx, caplog):
    ada = behind_nginx({"proxy_set_header Upgrade $http_upgrade;": ""})
    ada.sees("a proxy or firewall blocks its WebSocket")
    ada.photograph("socket-blocked")
    assert caplog.text.count("no Upgrade header") == 1


def test_heartbeats_keep_a_socket_open_where_a_silent_one_is_cut(behind_nginx, port, monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 60)
    ada = behind_nginx({"proxy_read_timeout 300s": "proxy_read_timeout 5s"})
    ada.page.locator(".table-code").wait_for()
    tls = ssl.create_default_context()
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    with tls.wrap_socket(socket.create_connection(("127.0.0.1", port))) as silent:
        silent.sendall(
            b"GET /rings/t/NONE/socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        heard = b"".join(iter(silent.recv, b""))
    assert heard.startswith(b"HTTP/1.1 101")
    assert b"goodbye" not in heard
    ada.sockets[0].wait_for_event("framereceived")
    assert [opened.is_closed() for opened in ada.sockets] == [False]

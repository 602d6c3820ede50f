"""The guard, as a function. No name is looked up here, and no connection is made."""

import socket

import pytest

from tests.factories import refused
from tournaments.services.webhooks import posting
from tournaments.services.webhooks.addresses import is_public, may_connect, read_url


@pytest.fixture(autouse=True)
def _no_network(monkeypatch):
    for name in ("getaddrinfo", "gethostbyname", "create_connection", "socket"):
        monkeypatch.setattr(socket, name, lambda *_, **__: pytest.fail("The network was used."))


PRIVATE = """
    127.0.0.1 127.9.9.9 0.0.0.0 10.0.0.1 172.16.0.1 192.168.1.1 169.254.0.7 100.64.0.1 192.0.0.9 198.18.0.1
    224.0.0.1 255.255.255.255 ::1 :: fe80::1 fe80::1%eth0 fc00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::127.0.0.1
    ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1:: 2001::1
"""


def test_only_public_addresses_pass():
    assert [each for each in PRIVATE.split() if is_public(each)] == []
    assert all(
        map(is_public, ["93.184.216.34", "2606:2800::1", "::ffff:93.184.216.34", "64:ff9b::5db8:d822"])
    )


def test_one_private_address_among_a_names_answers_refuses_it_unless_the_host_is_listed(settings):
    assert not may_connect("bot.lan", ["93.184.216.34", "10.0.0.1"])
    settings.WEBHOOK_HOSTS = ["bot.lan"]
    assert may_connect("Bot.lan.", ["10.0.0.1"])
    assert not may_connect("other.bot.lan", ["10.0.0.1"])


@pytest.mark.parametrize(
    "host", ["localhost", "a.LOCALHOST.", "127.1", "2130706433", "0x7f000001", "[::1]", "10.0.0.1.", "0"]
)
def test_a_plainly_private_address_is_refused_when_it_is_given(host):
    with refused("private_address", 400):
        read_url(f"http://{host}:8000/hook")


def test_what_is_no_web_address_is_refused():
    bad = [
        "",
        "example.org",
        "ftp://a.invalid/",
        "http://",
        "http://a.invalid:x/",
        "http://a..b/",
        "http://[/",
    ]
    bad += [
        "http://a.invalid/\r\nX: y",
        "http://é.invalid/",
        "http://u:p@a.invalid/",
        "http://a.invalid\\@b/",
    ]
    for url in bad:
        with refused("bad_url", 400):
            read_url(url)
    assert read_url(" https://a.invalid/x?y=1 ") == "https://a.invalid/x?y=1"


def test_the_address_that_was_checked_is_the_one_that_is_connected_to(monkeypatch):
    answers, tried = ["93.184.216.34", "10.0.0.1"], []

    def connect(address, timeout):
        tried.append(address)
        raise ConnectionRefusedError

    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: [(0, 0, 0, "", (answers.pop(0), 443))])
    monkeypatch.setattr(socket, "create_connection", connect)
    for problem in ("no_connection", "refused_address"):
        with pytest.raises(posting.NoReply) as failure:
            posting.post("https://changing.invalid/", b"", {})
        assert failure.value.problem == problem
    assert tried == [("93.184.216.34", 443)]

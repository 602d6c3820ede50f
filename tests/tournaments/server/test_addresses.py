import os
import socket
from types import SimpleNamespace
from unittest import mock

import psutil
import pytest
from django.core.management import CommandError, call_command

from benchmarks.stack.processes import free_port
from tests.support.skips import posix_only
from tournaments.management.commands import serve
from tournaments.server import addresses


@pytest.fixture
def interfaces(monkeypatch, settings):
    """Stands in for this machine's interfaces, and undoes what `publish` settles."""
    table = {"lo": "127.0.0.1"}

    def entries():
        """An interface is its address, and then perhaps its hardware address."""
        families = (socket.AF_INET, psutil.AF_LINK)
        return {
            name: [
                SimpleNamespace(family=family, address=each)
                for family, each in zip(families, given.split(), strict=False)
            ]
            for name, given in table.items()
        }

    monkeypatch.setattr(psutil, "net_if_addrs", entries)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth0") for name in table}
    )
    settings.PUBLIC_URL = settings.PUBLIC_URL
    with mock.patch.dict(os.environ):
        yield table


def test_the_venues_network_comes_before_virtual_and_dead_ones(interfaces, settings):
    interfaces |= {
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "usb0": "169.254.3.3",
        "wlan0": "192.168.1.20",
    }

    others = addresses.publish("0.0.0.0", 8000)

    assert settings.PUBLIC_URL == os.environ["ROUNDKEEPER_URL"] == "http://192.168.1.20:8000"
    assert others == ["http://172.17.0.1:8000", "http://169.254.3.3:8000"]
    assert {"192.168.1.20", "172.17.0.1"} <= set(os.environ["ROUNDKEEPER_ALLOWED_HOSTS"].split(","))


@pytest.mark.parametrize(
    ("name", "adapter"),
    [
        ("VirtualBox Host-Only Network", "192.168.56.7"),
        ("VMware Network Adapter VMnet8", "192.168.80.7"),
        ("vEthernet (WSL)", "172.20.0.7"),
        ("OpenVPN Wintun", "10.8.0.6"),
        ("bridge100", "192.168.64.7"),
        ("Ethernet 2", "192.168.56.7 0A-00-27-00-00-0C"),
        ("Ethernet 3", "192.168.80.7 00-50-56-C0-00-08"),
        ("Ethernet 4", "192.168.56.1 08-00-27-00-A4-2F"),
    ],
)
def test_a_virtual_adapter_is_known_by_its_name_its_maker_or_its_address(interfaces, name, adapter):
    interfaces |= {name: adapter, "Wi-Fi": "192.168.1.20 3C-A9-F4-12-34-56"}

    assert addresses.network_addresses() == ["192.168.1.20", adapter.split()[0]]


def test_a_given_public_address_is_kept(interfaces, settings):
    interfaces["wlan0"] = "192.168.1.20"
    os.environ["ROUNDKEEPER_URL"] = settings.PUBLIC_URL = "http://desk.test:8000"

    assert addresses.publish("0.0.0.0", 8000) == []
    assert settings.PUBLIC_URL == "http://desk.test:8000"


@pytest.mark.parametrize(("found", "has_code"), [({"wlan0": "192.168.1.20"}, True), ({}, False)])
def test_a_code_is_printed_only_for_an_address_that_phones_can_use(interfaces, capsys, found, has_code):
    interfaces |= found

    serve.Command().announce("0.0.0.0", addresses.publish("0.0.0.0", 8000), [])

    printed = capsys.readouterr().out
    assert ("█" in printed) == has_code
    assert ("Join a network" in printed) != has_code


@posix_only
@pytest.mark.parametrize("command", ["serve", "demo", "web"])
def test_a_taken_port_gets_one_line(command):
    port = free_port()
    # As granian listens: a second server with the same option would be let in beside it.
    with socket.create_server(("127.0.0.1", port), reuse_port=True), pytest.raises(CommandError) as refusal:
        call_command(command, port=port)

    assert str(refusal.value) == f"Port {port} is already in use. Choose another with --port."


@pytest.mark.parametrize(
    ("argument", "cause"),
    [("--port=70000", "1 to 65535"), ("--port=0", "1 to 65535"), ("--processes=0", "1 or more")],
)
def test_an_impossible_option_is_refused(argument, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("serve", argument)

"""The choice of address, from lists of adapters. Nothing here touches a network."""

import pytest

from game.phones.addresses import Address, CannotOpen, own_addresses, ranked


@pytest.mark.parametrize(
    ("adapters", "offered"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlp3s0": "192.168.1.20"}, ["wlp3s0", "docker0"]),
        (
            {"utun4": "10.8.0.2", "en0": "10.0.0.7", "bridge100": "192.168.64.1"},
            ["en0", "bridge100", "utun4"],
        ),
        (
            {"VirtualBox Host-Only": "192.168.56.1", "Intel Wi-Fi 6": "172.20.10.3"},
            ["Intel Wi-Fi 6", "VirtualBox Host-Only"],
        ),
        ({"eth0": "203.0.113.9", "tailscale0": "100.101.1.2", "eth1": "169.254.3.4", "any": "0.0.0.0"}, []),
    ],
)
def test_the_home_network_comes_first_and_a_public_address_never(adapters, offered):
    assert [each.adapter for each in ranked(Address(*pair) for pair in adapters.items())] == offered


@pytest.mark.parametrize(("wish", "port"), [("127.0.0.1", None), (" 127.0.0.1:9000 ", 9000)])
def test_the_variable_names_the_only_address(monkeypatch, wish, port):
    monkeypatch.setenv("FOX_GAMES_ADDRESS", wish)
    assert [address[1:] for address in own_addresses()] == [("127.0.0.1", port)]


@pytest.mark.parametrize(
    "wish", ["0.0.0.0", "203.0.113.9", "::", "fox.test", "127.0.0.1:70000", "127.0.0.1:x"]
)
def test_the_variable_widens_nothing(monkeypatch, wish):
    monkeypatch.setenv("FOX_GAMES_ADDRESS", wish)
    with pytest.raises(CannotOpen, match="must be a private address"):
        own_addresses()

"""Where the table listens: on one private address of this computer, the home network's if there is one."""

import os
import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from game.errors import GameError, quoted

VARIABLE = "FOX_GAMES_ADDRESS"
# Routers mostly hand out the first, and containers mostly take the last.
_PRIVATE = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12"))
_NOT_THE_HOME = re.compile(
    r"^(tun|tap|utun|wg|ppp|ipsec|zt|br-|bridge|virbr|veth|lx[cd]|cni)"
    r"|docker|podman|vpn|virtual|vbox|vmnet|vmware|hyper-v|tailscale|wireguard|wintun|zerotier|hamachi|lynx",
    re.IGNORECASE,
)


class CannotOpen(GameError):
    """The table stays closed, and play at one screen goes on."""


class Address(NamedTuple):
    adapter: str
    ip: str
    port: int | None = None  # If somebody has asked for one.


def own_addresses() -> list[Address]:
    """Those on offer, the likeliest first. Looking them up sends nothing."""
    if wish := os.environ.get(VARIABLE, "").strip():
        return [_wished_for(wish)]
    import ifaddr  # Only now, for a quick launch.

    adapters = ifaddr.get_adapters()
    found = ((each.nice_name, own.ip) for each in adapters for own in each.ips if isinstance(own.ip, str))
    return ranked(Address(name, ip) for name, ip in found)


def ranked(addresses: Iterable[Address]) -> list[Address]:
    """Only the private ones. A VPN's or a container's come last."""

    def unlikeliness(address: Address) -> tuple[bool, int | None]:
        return bool(_NOT_THE_HOME.search(address.adapter)), _private_range(address.ip)

    return sorted((each for each in addresses if _private_range(each.ip) is not None), key=unlikeliness)


def _private_range(ip: str) -> int | None:
    return next((rank for rank, network in enumerate(_PRIVATE) if IPv4Address(ip) in network), None)


def _wished_for(wish: str) -> Address:
    ip, _, port = wish.partition(":")
    try:
        is_private = IPv4Address(ip).is_loopback or _private_range(ip) is not None
        if is_private and int(port or 0) in range(2**16):
            return Address(VARIABLE, ip, int(port) if port else None)
    except ValueError:
        pass
    raise CannotOpen(
        "bad-address",
        "{variable} must be a private address such as 192.168.1.20 or 192.168.1.20:8642, not {text}",
        variable=VARIABLE,
        text=quoted(wish),
    )

"""Tells this machine's own addresses from others."""

import ipaddress
from urllib.parse import urlsplit


def is_loopback(host: str | None) -> bool:
    try:
        return ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return str(host).lower() == "localhost"


def names_loopback(host_header: str) -> bool:
    """Another site's name can be made to point here, and only this header then shows it."""
    try:
        return "@" not in host_header and is_loopback(urlsplit(f"//{host_header}").hostname)
    except ValueError:
        return False


def http_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

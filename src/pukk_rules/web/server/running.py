"""Making the folder ready, finding the address, and serving until Ctrl+C."""

import gc
import mimetypes
import socket
import sys
from hashlib import sha256
from ipaddress import ip_address, ip_network
from pathlib import Path

import ifaddr
import uvicorn

import pukk_rules
from pukk_rules import PukkError, Text, Variant, dump_variant
from pukk_rules.web.server import limits
from pukk_rules.web.server.api import application
from pukk_rules.web.server.store import Store
from pukk_rules.web.site import building

_BUILT_FROM = "built-from.txt"
_HOME_NETWORKS = ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")  # the likeliest first


def is_built(folder: Path, family: Variant | None) -> bool:
    try:
        return (folder / _BUILT_FROM).read_text("utf-8") == _fingerprint(folder, family)
    except OSError:
        return False


def build(folder: Path, family: Variant | None) -> None:
    building.build(folder, family, tables=True)
    (folder / _BUILT_FROM).write_text(_fingerprint(folder, family), "utf-8")


def _fingerprint(folder: Path, family: Variant | None) -> str:
    """Of the package, the rules and the page, which `site` may have written over."""
    found = sha256(dump_variant(family).encode() if family else b"")
    for path in (*sorted(Path(pukk_rules.__file__).parent.rglob("*.*")), folder / "index.html"):
        if path.suffix != ".pyc" and not path.is_dir():
            found.update(path.read_bytes())
    return found.hexdigest()


def home_addresses() -> list[str]:
    """This machine's, as its network adapters have them."""
    ips = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    own = (ip_address(ip) for ip in ips if isinstance(ip, str))
    home = [ip for ip in own if not (ip.is_global or ip.is_loopback or ip.is_link_local)]
    home.sort(key=lambda ip: [ip not in ip_network(each) for each in _HOME_NETWORKS])
    return [str(ip) for ip in home]


def listen(port: int, network: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if network else "127.0.0.1", port))
    except OSError as error:
        raise PukkError(Text("problem.host.port", port=str(port), cause=error.strerror)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a reply may wait 40 ms
    return listener


def server_for(folder: Path, store: Store, address: str | None) -> uvicorn.Server:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have been told otherwise
    mimetypes.add_type("application/wasm", ".wasm")
    config = uvicorn.Config(
        application(folder, store, address),
        log_level="warning",
        access_log=False,  # a table's id is its invitation
        ws="websockets-sansio",
        ws_max_size=1024,
        ws_ping_interval=limits.SECONDS_TO_SPEAK,
        ws_ping_timeout=limits.SECONDS_TO_SPEAK,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def serve(server: uvicorn.Server, listener: socket.socket) -> None:
    sys.setswitchinterval(0.001)  # a thinking bot gives way sooner
    gc.freeze()
    server.run([listener])

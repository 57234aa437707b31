"""The command that runs the table server."""

import re
from contextlib import suppress
from pathlib import Path

import click

from pukk_rules import InvalidValue, PukkError, Text
from pukk_rules.cli.options import command, loaded, reporting
from pukk_rules.cli.output import Output


@command("host")
@click.argument("folder", metavar="DIR")
@click.option("--port", type=click.IntRange(0, 65535), default=8025, metavar="N")
@click.option("--network", is_flag=True)
@click.option("--url", metavar="URL")
@click.option("--variant", metavar="VARIANT")
@reporting
def host_command(
    out: Output, folder: str, port: int, network: bool, url: str | None, variant: str | None
) -> None:
    try:
        import segno
        import websockets  # noqa: F401 (uvicorn would miss it only as a phone connects)

        from pukk_rules.web.server import running, store
    except ModuleNotFoundError as error:
        raise PukkError(Text("problem.host.extra", name=error.name)) from None

    if url is not None and not re.fullmatch(r"https?://[^/\s?#]+[^\s?#]*", url):
        raise InvalidValue(Text("problem.host.url", url=url))
    family = None if variant is None else loaded(out, variant)
    hosts = running.home_addresses() if network else ["127.0.0.1"]
    if not (hosts or url):
        raise PukkError(Text("problem.host.no-network"))
    with running.listen(port, network) as listener, suppress(KeyboardInterrupt):
        if not running.is_built(path := Path(folder), family):
            out.say(Text("site.building"), aside=True)
            running.build(path, family)
        port = listener.getsockname()[1]
        address, *others = (
            [f"{url.rstrip('/')}/"] if url else [f"http://{h}:{port}/" for h in hosts]
        )
        kept = store.Store(path / store.FILE)
        server = running.server_for(path, kept, address if url or network else None)
        said = Text("host.serving" if url or network else "host.alone", address=address)
        out.result({"folder": folder, "address": address, "port": port}, said)
        if network and not out.as_json:
            segno.make_qr(address).terminal(border=2)
        if others:
            out.say(Text("host.others", addresses=", ".join(others)), aside=True)
        click.echo(nl=False)  # flushes, for whoever reads the address from a pipe
        running.serve(server, listener)

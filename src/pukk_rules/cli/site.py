"""The command that builds the web app."""

from contextlib import suppress
from pathlib import Path

import click

from pukk_rules import Text
from pukk_rules.cli.options import command, loaded, reporting
from pukk_rules.cli.output import Output


@command("site")
@click.argument("folder", metavar="DIR")
@click.option("--variant", metavar="VARIANT")
@click.option("--serve", is_flag=True)
@reporting
def site_command(out: Output, folder: str, variant: str | None, serve: bool) -> None:
    from pukk_rules.web.site import building, serving  # slow, and needed by no other command

    family = None if variant is None else loaded(out, variant)
    out.say(Text("site.building"), aside=True)
    building.build(Path(folder), family)
    if not serve:
        out.result({"folder": folder, "address": None}, Text("site.built", folder=folder))
        return
    with serving.server_for(Path(folder)) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        out.result({"folder": folder, "address": address}, Text("site.serving", address=address))
        click.echo(nl=False)  # flushes, for whoever reads the address from a pipe
        server.serve_forever()

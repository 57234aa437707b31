"""Charts. Needs the `plot` extra."""

from xml.etree import ElementTree


def test_a_png(run, tmp_path):
    assert (
        run(
            "simulate", "ester", "--players", 7, "--rounds", 50, "--jobs", 1, "--chart", "g.png"
        ).code
        == 0
    )
    assert (tmp_path / "g.png").read_bytes().startswith(b"\x89PNG")


def test_an_svg_is_labelled_in_the_language_and_keeps_users_text(run, write, tmp_path):
    write("extends: ester", "_$x^$ & y.yaml")
    args = ["--players", 2, "--rounds", 50, "--jobs", 1, "--chart", "g.svg", "--lang", "is"]
    assert run("compare", "ester", "_$x^$ & y.yaml", *args).code == 0
    texts = set(ElementTree.parse(tmp_path / "g.svg").getroot().itertext())
    assert {
        "sæti 1 (Pamfíll)",
        "_$x^$ & y.yaml",
        "Unnar kvarnir á umferð, með 95% öryggisbili",
    } <= texts

"""What the user docs of a release showed goes on working, and its files open."""

import re

import pukk_rules as pukk
from helpers import DATA, variant
from surface import released, surface

FORMAT_1 = DATA / "format-1"


def only_grew(line, now):
    """Whether a function still takes all that it did, and any more has a default."""
    name, _, old = line.removesuffix(")").partition("(")
    new = next((each[len(name) + 1 : -1] for each in now if each.startswith(f"{name}(")), None)
    if new is None:
        return False
    (old, old_named), (new, new_named) = (
        [re.findall(r"[^,\s][^,]*", part) for part in each.partition("*,")[::2]]
        for each in (old, new)
    )
    added = {*new[len(old) :], *new_named} - {*old_named}
    return new[: len(old)] == old and {*old_named} <= {*new_named} and all("=" in p for p in added)


def test_nothing_that_the_docs_showed_is_withdrawn():
    now = surface()
    assert sorted(line for line in released() - now if not only_grew(line, now)) == []


def test_a_format_1_variant():
    ours = pukk.load_variant(FORMAT_1 / "variant.yaml")
    assert (ours.players, ours.house_rules) == (
        (4, 5, 6, 7),
        ("Sá sem gefur vitlaust vaskar upp.",),
    )
    four = ours.settings(4)
    assert (four["board.unowned"].value, four["board.unowned"].source.author) == (
        "shared_out",
        "Afi",
    )
    assert (four["play.slip_under"].value, four["play.slip_under"].basis) == (True, "disputed")


def test_a_format_1_record_of_pukk():
    game = pukk.load_game(FORMAT_1 / "pukk-record.yaml")
    assert (game.round, game.to_act, game.players[-1], game.owners["ace"]) == (
        2,
        "Einar",
        "Jón",
        "Jón",
    )
    assert (game.standing["Jón"], game.board["queen"], game.board["pukk"]) == (30 - 6, 5, 5 + 4)
    ours = pukk.load_variant(FORMAT_1 / "variant.yaml")
    assert pukk.diff(game.variant, ours).differences == ()


def test_a_format_1_record_of_kotra():
    game = pukk.kotra.load_game(FORMAT_1 / "kotra-record.yaml")
    assert [str(side) for side in game.position.values()] == ["1:13 4 7", "1:13 5 22"]
    assert (game.dice, game.rules.points.wall) == ((3, 2), "unbreakable")


def test_seeds_give_the_deals_and_dice_that_they_always_have():
    saved = pukk.load_game(FORMAT_1 / "pukk-record.yaml")
    first = pukk.new_game(
        saved.variant, ["Anna", "Björn", "Dóra", "Einar", "Fríða"], seed=2026, dealer="Anna"
    )
    assert (str(first.deal().hands["Anna"]), str(first.deal().turned)) == ("JC QC 7D 10D 9H", "JD")
    assert pukk.kotra.new_game(variant("kotra"), ["Anna", "Björn"], seed=2026).roll().dice == (5, 1)

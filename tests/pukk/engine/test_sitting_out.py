"""Someone goes to put the children to bed, and comes back."""

import pytest

import pukk_rules as pukk
from helpers import NAMES, variant


def six():
    """Björn, who owns the king, has paid 57, and so has borrowed 10 and holds 3."""
    return pukk.new_game("reykjalundur", NAMES[:6], seed=1).pay("Björn", 57, onto="ten")


def test_the_table_goes_on_as_for_a_leaver():
    away, gone = six().sit_out("björn").deal(), six().leave("Björn").deal()
    for part in ("players", "rules", "owners", "board", "dealer", "hands"):
        assert getattr(away, part) == getattr(gone, part)
    for seen in (away, away.view("Anna"), away.view("Björn")):
        assert (seen.sitting_out, list(seen.standing)) == (("Björn",), NAMES[:6])
        assert (seen.chips["Björn"], seen.debt["Björn"], seen.standing["Björn"]) == (3, 10, -7)


def test_they_come_back_to_their_seat_and_get_a_field():
    game = six().sit_out("Björn").sit_in("Björn")
    assert (list(game.players), game.standing["Björn"], game.debt["Björn"]) == (NAMES[:6], -7, 10)
    assert (game.owners["ten"], game.owners["king"]) == ("Björn", "Gunnar")


def test_seats_are_kept_while_others_come_and_go():
    game = pukk.new_game("ester", NAMES[:5]).sit_out("Fríða").sit_out("Dóra").sit_out("Björn")
    game = game.join("Jón").leave("Anna").sit_in("Fríða").sit_in("Björn").sit_in("Dóra")
    assert game.players == ("Björn", "Dóra", "Einar", "Fríða", "Jón")


def test_they_have_stayed_but_take_no_share_of_the_last_chips():
    rules = variant("ester", chips__left_on_board="shared")
    game = pukk.new_game(rules, NAMES[:3], chips={"Anna": 70}, board={"pukk": 6})
    game = game.sit_out("Anna").end()
    assert (game.standing, game.winners) == ({"Anna": 70, "Björn": 53, "Dóra": 53}, ("Anna",))


def test_they_can_leave_for_good_and_the_table_is_untouched():
    away = six().sit_out("Björn")
    gone = away.leave("Björn")
    left, handed = gone.events_after(away.event_count)
    assert (left.standing, handed.chips, handed.payee.kind) == (-7, 3, "bank")
    assert (gone.owners, gone.sitting_out, gone.results[-1].standing) == (away.owners, (), -7)


@pytest.mark.parametrize(
    ("change", "rule", "says"),
    [
        (lambda game: game.sit_out("Anna"), "players", "there would be 4"),
        (lambda game: game.join("Jón").join("Inga").sit_in("Björn"), "players", "make 8"),
        (lambda game: game.sit_in("Anna"), "table.sitting_out", "not sitting out"),
        (lambda game: game.join("björn"), "table.sitting_out", "Björn is sitting out"),
        (lambda game: game.sit_out("Björn"), "turn", "Björn is sitting out"),
        (lambda game: game.pay("Anna", 1, to="Björn"), "turn", "Björn is sitting out"),
        (lambda game: game.take_field("Björn", "ace"), "turn", "Björn is sitting out"),
        (lambda game: game.tally(bought="Björn"), "turn", "Björn is sitting out"),
        (lambda game: game.deal().apply("pass", by="Björn"), "turn", "Björn is sitting out"),
        (lambda game: game.deal().sit_in("Björn"), "turn", "between rounds"),
    ],
)
def test_what_is_refused(change, rule, says):
    with pytest.raises(pukk.IllegalAction, match=says) as caught:
        change(six().sit_out("Björn"))
    assert caught.value.rule == rule


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", ["sit_out: Björn", "sit_in: Björn"]),
        ("is", ["situr hjá: Björn", "sest aftur: Björn"]),
    ],
)
def test_in_a_record(lang, lines):
    game = six().sit_out("Björn").sit_in("Björn").sit_out("Dóra").leave("Dóra")
    text = pukk.dump_game(game, lang=lang)
    assert all(f"  - {line}\n" in text for line in lines)
    assert pukk.parse_game(text).events == game.events

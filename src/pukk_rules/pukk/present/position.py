"""How a game of Púkk stands, in words."""

from pukk_rules.core.columns import Table
from pukk_rules.core.describing import indented, lines, words
from pukk_rules.core.names import name_key
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine.game import Game, View
from pukk_rules.pukk.engine.public import Public
from pukk_rules.pukk.fields import pile_text


@words.register(Game)
def standing_text(game: Public) -> Text:
    """The table as it stands, and once a game is over its results."""
    if isinstance(game, Game) and game.is_over:
        return _results(game)
    debts = game.debt
    header: list[object] = [
        Text(f"column.{name}") for name in ("player", "fields", "standing", "debt")
    ]
    rows = ([name, _owned(game, name), n, debts[name] or ""] for name, n in game.standing.items())
    columns = 4 if any(debts.values()) else 3
    table = Table([header[:columns], *(row[:columns] for row in rows)], left=2)
    so_far = indented(_so_far(game)) if isinstance(game, Game) and game.round else None
    return lines([table, indented(board_text(game)), so_far])


def _so_far(game: Game) -> Text:
    rows = tuple(f"{row.place}. {row.player} {row.standing}" for row in game.results)
    return Text("play.so-far", rows=rows)


def _results(game: Game) -> Text:
    here = set(map(name_key, game.standing))
    header = [Text("column.place"), Text("column.player"), Text("column.result"), ""]
    rows = (
        [
            row.place,
            row.player,
            row.standing,
            "" if name_key(row.player) in here else Text("play.has-left"),
        ]
        for row in game.results
    )
    won = Text("play.winners", names=game.winners, n=len(game.winners))
    return lines([Table([header, *rows], left=2), indented(board_text(game)), indented(won)])


def _owned(game: Public, name: str) -> Text:
    if name in game.sitting_out:
        return Text("play.sits-out")
    return fields_text(tuple(field for field, owner in game.owners.items() if owner == name))


def fields_text(fields: tuple[str, ...]) -> Text:
    return Text(
        "join.commas",
        parts=tuple(Text(f"label.{f}") for f in fields) or (Text("pile.none"),),
    )


def board_text(game: Public) -> Text:
    piles = tuple(
        Text("play.laid", n=n, pile=pile_text(pile)) for pile, n in game.board.items() if n
    )
    return Text("play.board", piles=piles) if piles else Text("play.board.empty")


@words.register
def view_text(view: View) -> Text:
    """What a player needs in order to choose."""
    if not (player := view.player) or not view.turned:
        return standing_text(view)
    trump = Text("play.trump", suit=Text(f"suit.{view.trump}"), turned=view.turned)
    held = tuple(f"{name} {count}" for name, count in view.hand_sizes.items())
    hand = Text("play.hand", player=player, cards=view.hand, n=view.standing[player])
    return lines([board_text(view), trump, Text("play.hand-sizes", counts=held), hand])

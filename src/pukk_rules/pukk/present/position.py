"""How a game of Púkk stands, in words."""

from pukk_rules.core.describing import Table, indented, lines, words
from pukk_rules.core.text import Text
from pukk_rules.pukk.engine.game import Game, View
from pukk_rules.pukk.engine.public import Public
from pukk_rules.pukk.fields import pile_text


@words.register(Game)
def standing_text(game: Public) -> Text:
    header: list[object] = [
        Text(f"column.{name}") for name in ("player", "fields", "standing", "debt")
    ]
    rows = (
        [
            name,
            fields_text(tuple(f for f, owner in game.owners.items() if owner == name)),
            str(chips),
            str(game.debt[name] or ""),
        ]
        for name, chips in game.standing.items()
    )
    columns = 4 if any(game.debt.values()) else 3
    return lines(
        [Table((row[:columns] for row in (header, *rows)), left=2), indented(board_text(game))]
    )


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

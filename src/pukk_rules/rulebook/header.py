"""What the records of both games begin with."""

from attrs import frozen

from pukk_rules.rulebook.variant import Variant


@frozen
class Header:
    variant: Variant
    players: tuple[str, ...]
    seed: int | None

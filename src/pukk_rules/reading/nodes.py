"""A file's content as text with positions. Nothing has been taken for a number or a yes."""

from attrs import Factory, define


@define(eq=False, weakref_slot=False)
class Scalar:
    line: int  # lines and columns count from 0 here
    column: int
    end_line: int
    end_column: int
    text: str
    style: str  # a quote, `|` or `>`; empty for plain text


@define(eq=False, weakref_slot=False)
class Listing:
    line: int
    column: int
    items: list["Node"] = Factory(list)


@define(eq=False, weakref_slot=False)
class Section:
    line: int
    column: int
    items: list["Node"] = Factory(list)  # keys and values, in turn

    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


Node = Scalar | Listing | Section

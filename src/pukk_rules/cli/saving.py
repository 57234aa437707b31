"""The save file of `play`, which never costs anyone an earlier file."""

import os
from itertools import count

from attrs import define

from pukk_rules.reading.disk import read_bytes, write_whole
from pukk_rules.reading.nodes import Listing, Scalar
from pukk_rules.reading.writing import inline
from pukk_rules.rulebook.records import RecordFile, save_text

_HUMANS = "_humans"


def humans_in(file: RecordFile) -> list[str]:
    """Who was playing in person when the game was saved."""
    note = file.note(_HUMANS)
    return (
        [n.text for n in note.items if isinstance(n, Scalar)] if isinstance(note, Listing) else []
    )


@define
class SaveFile:
    path: str
    humans: tuple[str, ...]

    def save(self, record: str) -> None:
        save_text(self._noted(record), self.path)

    def begin(self, record: str) -> str | None:
        """The first save. Anything else that the file held is kept, under the name returned."""
        copy = None
        if os.path.isfile(self.path):  # noqa: PTH113 (Path.is_file raises on an overlong name)
            old = read_bytes(self.path)
            if old and old != self._noted(record).encode():
                names = (f"{self.path}.{number}.bak" for number in count(1))
                copy = next(name for name in names if not os.path.lexists(name))
                write_whole(copy, old)
        self.save(record)
        return copy

    def _noted(self, record: str) -> str:
        return f"{_HUMANS}: {inline(self.humans)}\n{record}" if self.humans else record

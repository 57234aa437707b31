"""A game's file while it is being played. Nothing that another has written there is lost."""

import os
from itertools import count
from pathlib import Path

from attrs import Factory, define

from pukk_rules.core.errors import PukkError
from pukk_rules.core.text import Text
from pukk_rules.rulebook.records import save_text


class _Overtaken(PukkError):
    pass


@define
class SaveFile:
    path: str
    notices: list[Text] = Factory(list)
    _written: bytes | None = None

    def save(self, record: str) -> None:
        """What the file held at first is copied. If another saves there later, we move aside."""
        content = record.encode()
        if content == self._written:
            return
        first = self.path
        while True:
            try:
                save_text(record, self.path, lambda old: self._consent(old, content), like=first)
                break
            except _Overtaken:
                self.path = _free_name(first, ".yaml")
        if self.path != first:
            self.notices.append(Text("play.overtaken", file=first, copy=self.path))
        self._written = content

    def _consent(self, old: bytes, new: bytes) -> None:
        if not old or old in (new, self._written):
            return
        if self._written is not None:
            raise _Overtaken(Text("problem.exists"))
        copy = Path(_free_name(self.path, ".bak"))
        copy.touch(Path(self.path).stat().st_mode & 0o777, exist_ok=False)
        copy.write_bytes(old)
        self.notices.append(Text("play.kept", file=self.path, copy=str(copy)))


def _free_name(path: str, ending: str) -> str:
    names = (f"{path}.{number}{ending}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))

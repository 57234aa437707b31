"""Writing down a family's rules by question and answer."""

from collections.abc import Iterator

from pukk_rules.core.describing import indented, lines
from pukk_rules.core.errors import InvalidValue, expect
from pukk_rules.core.folding import fold
from pukk_rules.core.spelling import recognise
from pukk_rules.core.text import Lang, Text
from pukk_rules.reading.dialect import unquoted
from pukk_rules.reading.disk import StrPath
from pukk_rules.rulebook.keys import ABOUT, unknown_key
from pukk_rules.rulebook.loading import as_variant
from pukk_rules.rulebook.spec import SPECS, Finding
from pukk_rules.rulebook.switches import Declaration
from pukk_rules.rulebook.values import read_value
from pukk_rules.rulebook.variant import Variant, derive, stack_of
from pukk_rules.rulebook.writer import value_text
from pukk_rules.rulings.rulings import at_sizes, rulings

_SHORT_ANSWERS = {"y": "yes", "j": "yes", "n": "no"}


class Interview:
    """A family's rules in the making, from typed answers. They need be playable only at the end."""

    def __init__(self, parent: Variant | StrPath) -> None:
        self._parent = self._draft = as_variant(parent)
        self._spec = SPECS[self._parent.game]
        self._changes: dict[str, object] = {}
        self._house_rules: list[str] = []
        self._asked = ""

    def questions(self, *, common: bool, lang: Lang = "en") -> Iterator[tuple[Text, Text]]:
        """Each question on the common switches, or the others, with its prompt. `answer` each.

        An answer that clashes with another rule brings questions about that one too.
        """
        for key, switch in self._spec.switches.items():
            if switch.common == common and any(each.applies for each in rulings(self._draft, key)):
                yield self._question(key, lang)
                while clash := self._clash():
                    for at, other in enumerate(sorted(clash.keys, key=key.__eq__)):
                        if self._clash() == clash:
                            yield self._question(other, lang, None if at else clash.text)

    def answer(self, typed: str) -> None:
        """Answer the last question, with a value or a choice's number. Blank changes nothing."""
        expect(typed, str, "typed", "text")
        if typed.strip() and self._asked:
            switch = self._spec.switches[self._asked]
            numbered = {str(at): str(choice) for at, choice in enumerate(switch.few_values, 1)}
            known = _SHORT_ANSWERS if switch.kind == "yes_no" else numbered
            self._set(switch, known.get(fold(typed.strip()), typed))

    def set(self, key: str, typed: str) -> None:
        """Give a switch, the `name` or the `description` once, or add one of the `house_rules`."""
        key, typed = str(key), str(typed)
        if not (known := recognise(key, (*self._spec.switches, *ABOUT))):
            raise InvalidValue(unknown_key(key, self._spec, extra=ABOUT))
        if known in self._changes:
            raise InvalidValue(Text("problem.duplicate-key.set", key=known))
        if known == "house_rules":
            self._house_rules.append(typed)
        elif known in ABOUT:
            self._changes[known] = typed
        else:
            self._set(self._spec.switches[known], typed)

    def variant(self) -> Variant:
        """The result. Raises `InvalidFile` if it cannot be played."""
        own = [*self._parent.house_rules, *self._house_rules]
        added = {"house_rules": own} if self._house_rules else {}
        tables = [self._parent.settings(size) for size in self._parent.players]
        changes = {
            k: v
            for k, v in self._changes.items()
            if k in ABOUT or any(t[k].value != v for t in tables)
        }
        return derive(self._parent, changes | added)

    def _set(self, switch: Declaration, typed: str) -> None:
        value = unquoted(typed.strip())
        items = [item.strip(" '\"") for item in value[1:-1].split(",") if item.strip()]
        self._changes[switch.key] = read_value(
            switch, items if value[:1] + value[-1:] == "[]" else value
        )
        rules = {key: given for key, given in self._changes.items() if key not in ABOUT}
        self._draft = derive(self._parent, rules, check=False)

    def _clash(self) -> Finding | None:
        return next(
            (each for each in stack_of(self._draft).findings() if each.severity == "error"), None
        )

    def _question(self, key: str, lang: Lang, clash: Text | None = None) -> tuple[Text, Text]:
        self._asked, switch, now = key, self._spec.switches[key], rulings(self._draft, key)
        choices, values = (
            switch.choices if switch.kind == "choice" else (),
            {each.value for each in now},
        )
        said = [
            Text("new.choice", number=at, text=self._spec.value_sentence(key, c))
            for at, c in enumerate(choices, 1)
        ]
        if len(values) > 1 or not choices:
            said += (
                Text("new.now", text=at_sizes(r.text, r.players) if now[1:] else r.text)
                for r in now
            )
        if switch.kind in ("list", "numbers", "amounts") or (
            switch.kind == "number" and switch.choices
        ):
            said.append(
                Text(f"new.how.{switch.kind}", words=value_text(key, switch.choices, lang)[1:-1])
            )
        default: object = Text("new.as-now")
        if len(values) == 1 and isinstance(value := now[0].value, bool):
            default = Text("new.yes" if value else "new.no")
        elif len(values) == 1:
            default = (
                choices.index(value) + 1
                if choices
                else value_text(key, value, lang).strip("[]") or "[]"
            )
        cause = clash and Text("new.clash", cause=clash)
        return lines([cause, self._spec.topic(key), *map(indented, said)]), Text(
            "new.prompt", default=default
        )

"""The library as the browser calls it: JSON in, and JSON that is ready to draw out.

The browser keeps all state, as variant files and records, and hands it in with each call. Its
types are generated from the signatures of `CALLS`.
"""

import json
from collections.abc import Callable

from pukk_rules import PukkError
from pukk_rules.web.bridge import amending, asking, backup, book, files, form, play, rules, score
from pukk_rules.web.bridge.wording import problems_of

_FUNCTIONS: tuple[Callable[..., object], ...] = (
    *(rules.sheet, rules.differences, rules.page),
    *(asking.answers, asking.verdict),
    *(form.questions, form.check),
    *(files.link_code, files.open_link, files.open_file, files.rules_file, files.evening_file),
    *(score.starting_chips, score.new_evening, score.evening),
    *(amending.finish_round, amending.amend, amending.reopen, amending.correct),
    *(book.book_entry, book.counted_entry, backup.unpack),
    *(play.new_match, play.match, play.advance, play.move, play.end_match),
    *(play.hint, play.half_turn),
)
CALLS = {function.__name__: function for function in _FUNCTIONS}


def call(name: str, arguments: str) -> str:
    """Gives `{"value": ...}`, or `{"problems": [...]}` for what the library refuses."""
    given = json.loads(arguments)
    try:
        return json.dumps({"value": CALLS[name](**given)})
    except PukkError as error:
        return json.dumps({"problems": problems_of(error, given["lang"])})

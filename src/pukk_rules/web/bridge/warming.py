"""Using the app before anyone else does."""

from pukk_rules import list_variants
from pukk_rules.web.bridge import asking, files, form, play, rules, score
from pukk_rules.web.bridge.stored import variant_of

_QUESTIONS = ("Hver byrjar?", "Má smegja undir?", "Anna has two aces and I have two kings")
_NAMES = ["Ása", "Óli", "Una", "Ari", "Eva"]
_BEATS = 12


def warm_up() -> None:
    """Read what every first answer waits for. A first visit waits for this, so it is short."""
    asking.answers("reykjalundur", len(_NAMES), _QUESTIONS[0], "is")


def rehearse() -> None:
    """Go through the whole app, which shows the build that it works and what it imports."""
    for name in list_variants():
        variant_of(name)
    for name, players in (("reykjalundur", 5), ("kotra", 2)):
        for question in _QUESTIONS:
            asking.answers(name, players, question, "is")
        rules.page(name, players, "is")
        form.questions(name, name, "is")
        form.check({"base": name, "name": "Jól", "changes": {}, "house_rules": None}, "is")
        files.open_link(files.link_code(name, "is"), "is")
        state = play.new_match(name, players, [], "strong", "is")
        for _ in range(_BEATS):
            play.match(state := play.advance(state, "is"), name, "is")
        files.open_file(state["record"], [name], "is")
    play.half_turn(play.new_match("kotra", 2, _NAMES[:2], "strong", "is"), [], "is")
    evening = score.new_evening("reykjalundur", _NAMES, {}, "2000", "is")
    score.evening(evening, {}, "reykjalundur", "is")

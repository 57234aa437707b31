"""A game played on the phone, of either kind."""

from pukk_rules import Game, Lang, Session, kotra
from pukk_rules.web.bridge import kotra_play, pukk_play
from pukk_rules.web.bridge.privacy import Match, holder_of, is_held_up, moved, settled
from pukk_rules.web.bridge.stored import game_as, game_of, other_rules, variant_of
from pukk_rules.web.bridge.wording import Json


def new_match(rules: str, players: int, people: list[str], bot: str, lang: Lang) -> Match:
    session = Session.start(variant_of(rules), max(players, len(people)), humans=people, bot=bot)
    session.begin_round()
    return settled(game_of(session.dump(lang=lang)), 0, lang)


def match(state: Match, rules: str, lang: Lang) -> Json:
    """The table as everyone may see it, and the `seat` of whoever is to hold the phone."""
    game = game_of(state["record"])
    about = {"other_rules": other_rules(game, rules, lang), "people": Session(game).humans}
    if isinstance(game, Game):
        return about | pukk_play.scene(state, lang)
    return about | kotra_play.scene(game, lang)


def advance(state: Match, lang: Lang) -> Match:
    """Whatever is no person's choice: a beat of the story, a deal, a throw or a bot's move."""
    session = Session(game_of(state["record"]))
    if is_held_up(state) or session.step() or session.game.to_act:
        return moved(state, session.game, lang)
    session.begin_round()
    return settled(session.game, 0, lang)


def move(state: Match, move: str, lang: Lang) -> Match:
    session = Session(game_of(state["record"]))
    session.apply(move, holder_of(state))
    return moved(state, session.game, lang)


def hint(state: Match, lang: Lang) -> Json | None:
    session = Session(game_of(state["record"]))
    if session.game.to_act != holder_of(state) or not (advice := session.advice()):
        return None
    best = advice[0]
    if isinstance(best.move, kotra.Turn):
        words = kotra_play.move_label(game_as(state["record"], kotra.Game), best.move, lang)
    else:
        words = pukk_play.move_label(best.move, lang)
    return {"move": str(best.move), "label": words, "why": best.reason.say(lang)}

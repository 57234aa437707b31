"""A game played on the phone, of either kind."""

from pukk_rules import Game, Lang, Session, kotra, label
from pukk_rules.web.bridge import kotra_play, pukk_play
from pukk_rules.web.bridge.privacy import Match, holder_of, moved, settled
from pukk_rules.web.bridge.stored import game_as, game_of, variant_of
from pukk_rules.web.bridge.wording import Json


def new_match(rules: str, players: int, people: list[str], bot: str, lang: Lang) -> Match:
    session = Session.start(variant_of(rules), max(players, len(people)), humans=people, bot=bot)
    session.begin_round()
    return settled(game_of(session.dump(lang=lang)), None, lang)


def match(state: Match, lang: Lang) -> Json:
    """The table as everyone may see it, and the `seat` of whoever is to hold the phone."""
    game = game_of(state["record"])
    about = {"title": label(game.variant, lang), "people": Session(game).humans}
    if isinstance(game, Game):
        return about | pukk_play.scene(state, lang)
    return about | kotra_play.scene(game, lang)


def advance(state: Match, lang: Lang) -> Match:
    """Whatever is no person's choice: a deal, a throw, a bot's move, or passing the phone on."""
    session = Session(game_of(state["record"]))
    if not state["circuit"] and not session.step() and not session.game.to_act:
        session.begin_round()
    return moved(state, session.game, lang)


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

"""A view gives nothing away, and a sample agrees with all that it holds."""

import gc
import json
import pickle
from random import Random
from types import FunctionType, ModuleType

import pytest
from hypothesis import given

import pukk_rules as pukk
from helpers import NAMES, finish_round, record, variant
from strategies import evenings, new_games, seeds

PRIVATE = (pukk.Phase.BISEFI, pukk.Phase.HONOURS, pukk.Phase.SLIP, pukk.Phase.FOLLOW)
PROBES = ["buy", "pass", "pukk", "claim pukk", "claim ace", "claim pamfill", "play AS", "slip 9H"]


def refusals(game, player):
    own = [f"{verb} {card}" for card in game.hands[player] for verb in ("play", "slip")]
    found = {}
    for move in PROBES + own:
        try:
            game.apply(move, by=player)
        except pukk.IllegalAction as error:
            found[move] = (error.rule, error.text)
    return found


def as_dealt(game):
    """The hands of the deal, from what is held now and from the events."""
    hands = {name: set(cards) for name, cards in game.hands.items()}
    for event in reversed(game.events):
        if isinstance(event, pukk.Played | pukk.Slipped | pukk.LaidFree):
            hands[event.player].add(event.card)
        elif isinstance(event, pukk.Bought):
            hands[event.player] ^= {event.card, event.seven}
    return hands


def positions_matching(game, events):
    """Every way to play a dealt round that gives just these events, by search."""
    if game.events == events:
        yield game
    for action in game.legal_actions():
        after = game.apply(action)
        if after.events == events[: len(after.events)]:
            yield from positions_matching(after, events)


@given(new_games, seeds)
def test_games_that_differ_only_in_secrets_give_equal_views_and_errors(start, seed):
    """The twin comes from swapping hidden cards, and owes nothing to `sample`."""
    rng, game = Random(seed), start.deal()
    deck = {pukk.Card(rank, suit) for rank in game.rules.deck.ranks for suit in pukk.Suit}
    while game.to_act:
        player, hands = rng.choice(game.players), as_dealt(game)
        one = rng.choice(sorted(hands[rng.choice([n for n in hands if n != player])], key=str))
        swap = {one, rng.choice(sorted(deck - hands[player] - {game.turned}, key=str))}
        swapped = {
            n: cards ^ swap if len(cards & swap) == 1 < len(swap) else cards
            for n, cards in hands.items()
        }
        for twin in positions_matching(start.deal(swapped, game.turned), game.events):
            waiting = [each.phase in PRIVATE and each.to_act != player for each in (game, twin)]
            in_public = game.phase not in PRIVATE and (twin.phase, twin.to_act) == (
                game.phase,
                game.to_act,
            )
            if all(waiting) or in_public:
                assert twin.view(player) == game.view(player)
                assert twin.view(None).to_data() == game.view(None).to_data()
                assert refusals(twin, player) == refusals(game, player)
                assert repr(twin) == repr(game)
        game = game.apply(rng.choice(game.legal_actions()))


@given(evenings, seeds)
def test_a_sample_has_the_same_view_and_can_be_played_to_the_end(evening, seed):
    rng = Random(seed)
    for game in rng.sample(evening, min(12, len(evening))):
        player = rng.choice([*game.players, None])
        view = game.view(player)
        sample = view.sample(seed)
        assert sample.view(player) == view
        assert sample == pickle.loads(pickle.dumps(view)).sample(seed)
        assert sample.seed != game.seed
        assert finish_round(sample, rng).to_act is None


@given(new_games, seeds)
def test_a_samples_own_deal_replays_to_the_same_view(start, seed):
    rng, game = Random(seed), start.deal()
    while game.to_act:
        game = game.apply(rng.choice(game.legal_actions()))
        if game.players == start.players and (rng.random() < 0.2 or not game.to_act):
            view = game.view(player := rng.choice(game.players))
            again = start.deal(as_dealt(view.sample(seed)), game.turned)
            assert view in (each.view(player) for each in positions_matching(again, game.events))


def test_other_seeds_vary_the_hidden_cards():
    view = pukk.new_game(variant("ester"), NAMES[:3], seed=1).deal().view("Anna")
    assert len({view.sample(seed).hands["Björn"] for seed in range(20)}) == 20


def test_a_sample_is_found_where_almost_no_deal_fits():
    """Ten players with two cards each have all bid, so each must hold a pair."""
    rules = variant("kissel", players=10, deck__remove=[], deal__packets=2, pukk__pamfill="plain")
    hands = {name: f"{rank}H {rank}S" for name, rank in zip(NAMES, pukk.Rank, strict=False)}
    game = pukk.new_game(rules, NAMES).deal(hands, "AD")
    for _ in NAMES:
        game = game.apply("pukk")
    sample = game.view(None).sample(1)
    assert [len({card.rank for card in hand}) for hand in sample.hands.values()] == [1] * 10


def test_a_declined_offer_leaves_no_trace():
    rules = variant("ester", trump__bisefi_buys=True)
    hands = "9S JS 6H 8D 9C, 8S 7S 10S AD 6C, QS 8H KC 9H 7D"
    offered = pukk.parse_game(record(hands, "10D"), under=rules)
    declined = offered.apply("pass")
    assert (offered.to_act, declined.to_act) == ("Dóra", "Björn")
    assert offered.view("Anna") == declined.view("Anna")
    assert (offered.view("Anna").to_act, offered.view("Dóra").to_act) == (None, "Dóra")


def test_a_view_holds_no_reference_to_a_secret():
    seed, hands = 123456789123456789, "{Anna: 9S JS 6H 8D 9C, Björn: 8S 7S 10S AD 6C}"
    one_line = f"{{variant: {{extends: ester, chips.start: 9}}, players: [Anna, Björn], seed: {seed}, rounds: [{{hands: {hands}, turned: 10D}}]}}"
    game = pukk.parse_game(one_line)
    reached, frontier = {}, [game.view("Anna")]
    while frontier:
        if id(item := frontier.pop()) not in reached and not isinstance(
            item, type | ModuleType | FunctionType
        ):
            reached[id(item)] = item
            frontier += gc.get_referents(item)
    plain = [item for item in reached.values() if isinstance(item, int | str)]
    assert int(game.hands["Anna"]) in plain
    assert not {seed, int(game.hands["Björn"])} & set(plain)
    assert not any("10S" in str(item) for item in [*plain, repr(game)])


@given(evenings)
def test_views_are_json_data_and_count_the_cards_right(evening):
    for game in evening[::5]:
        view = game.view(game.to_act)
        assert json.loads(json.dumps(view.to_data())) == view.to_data()
        if game.to_act:
            assert view.hand_sizes == {name: len(hand) for name, hand in game.hands.items()}
            assert view.legal_actions() == game.legal_actions()
            assert (game.to_act in view.vying) == (game.phase is pukk.Phase.VYING)


def test_an_event_as_data():
    event = pukk.new_game(variant("ester"), NAMES[:2], seed=1).deal().events[1]
    assert event.to_data() == {
        "type": "transfer",
        "payer": {"kind": "player", "name": "Anna"},
        "payee": {"kind": "pukk", "name": "pukk"},
        "chips": 1,
        "reason": "dressing",
    }


def test_a_move_by_another_player_is_refused():
    game = pukk.new_game(variant("kissel", trump__bisefi_buys=False), NAMES[:5]).deal()
    with pytest.raises(pukk.IllegalAction) as caught:
        game.apply(game.legal_actions()[0], by="Björn")
    assert pickle.loads(pickle.dumps(caught.value)).rule == "turn"


def test_a_card_held_back_looks_like_one_in_the_stock_and_a_sample_allows_for_both():
    rules = variant("ester", play__must_follow=False, play__slip_under=False)
    led = "Anna: play 8H"
    offered, absent = (
        pukk.parse_game(record(f"8H 8D 9C 7C 10C, {card} 7D 9D 10D QD", "9S", led), under=rules)
        for card in ("9H", "KD")
    )
    assert (offered.phase, offered.view("Anna").to_act) == (pukk.Phase.FOLLOW, None)
    view = offered.apply("pass").view("Anna")
    assert (view, view.stamp) == (absent.view("Anna"), absent.view("Anna").stamp)
    assert {pukk.Card.parse("9H") in view.sample(seed).hands["Björn"] for seed in range(60)} == {
        True,
        False,
    }


def test_holding_back_may_be_left_out_of_a_record():
    def after(move):
        text = record("8H 8D 9C 7C 10C, 9H 7D 9D 10D QD", "9S", f"Anna: play 8H, {move}")
        return pukk.parse_game(text, under=variant("ester", play__must_follow=False))

    assert [str(after(move).view(None).top) for move in ("Anna: play 7C", "Björn: play 9H")] == [
        "7C",
        "9H",
    ]
    with pytest.raises(pukk.IllegalRecord) as caught:
        after("Björn: play 7D")
    assert caught.value.rule == "play.who_leads"

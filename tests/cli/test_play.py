import pytest

import pukk_rules as pukk

HUMAN = [
    "play",
    "ester",
    "--players",
    "Anna og Björn",
    "--human",
    "anna",
    "--seed",
    1,
    "--save",
    "g.yaml",
]


def test_seven_bots_play_three_rounds(run):
    args = ["play", "reykjalundur", "--players", 7, "--rounds", 3, "--seed", 1]
    assert run(*args).out.count("goes out.") == 3
    report = run(*args, "--json").json
    assert sum(report["standing"].values()) + sum(report["board"].values()) == 7 * 50


@pytest.mark.parametrize("name", ["reykjalundur", "kotra"])
def test_a_resumed_game_is_the_game_that_never_stopped(run, name):
    args = ["play", name, "--seed", 5, "--bot", "random", "--json"]
    run(*args, "--rounds", 1, "--save", "g.yaml")
    resumed = run("play", "--resume", "g.yaml", "--rounds", 2, "--bot", "random", "--json").json
    assert resumed == run(*args, "--rounds", 3).json == run("replay", "g.yaml", "--json").json


def test_a_resumed_game_retells_the_hands_as_they_were_dealt(run, tmp_path):
    dealt = pukk.new_game(pukk.load_variant("spilareglur"), list("ABCDE"), seed=3).deal()
    game = dealt
    while game.hands == dealt.hands:
        game = game.apply(game.legal_actions()[0])
    pukk.save_game(game, tmp_path / "g.yaml")
    out = run("play", "--resume", "g.yaml", "--rounds", 1).out
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert all(f"{name} {hand}" in lines for name, hand in dealt.hands.items())


def test_a_human_sees_their_own_hand_and_no_other(run):
    hands = pukk.new_game(pukk.load_variant("ester"), ["Anna", "Björn"], seed=1).deal().hands
    out = run(*HUMAN, typed=[]).out
    assert f"holds: {hands['Anna']}" in out
    assert not any(str(card) in out for card in hands["Björn"])
    assert "Seed" not in out


def test_a_wrong_answer_is_asked_again_with_the_reason(run):
    out = run(*HUMAN, typed=["99", "", "dance", "play 2C"]).out
    assert out.count("Give a number from 1") == 2
    assert "`dance` is not a move" in out
    assert "Anna does not hold 2C" in out


@pytest.mark.parametrize("stop", [[], ["^C"], ["q"]])
def test_stopping_loses_nothing_and_the_human_keeps_their_seat(run, tmp_path, stop):
    assert run(*HUMAN, typed=["1", *stop]).code == 0
    saved = pukk.load_game(tmp_path / "g.yaml")
    assert (saved.to_act, len(saved.legal_actions()) > 1) == ("Anna", True)
    assert "Anna, your move" in run("play", "--resume", "g.yaml", typed=[]).out
    assert pukk.load_game(tmp_path / "g.yaml") == saved
    run(
        "play",
        "--resume",
        "g.yaml",
        "--rounds",
        1,
        typed=[str(saved.legal_actions()[0]), *["1"] * 20],
    )
    assert pukk.load_game(tmp_path / "g.yaml").to_act is None
    assert [path.name for path in tmp_path.iterdir()] == ["g.yaml"]


def test_what_the_save_file_held_is_kept(run, write, tmp_path):
    written = "# Christmas Eve\nvariant: ester\nplayers: [Anna, Björn]\n"
    run("play", "--resume", write(written), "--rounds", 1)
    assert (tmp_path / "ours.yaml.1.bak").read_text("utf-8") == written
    assert pukk.load_game(tmp_path / "ours.yaml").round == 1


def test_kotra_shows_a_human_the_board_and_bots_play_to_the_end(run):
    assert "15X" in run("play", "kotra", "--human", "Sól", "--seed", 1, typed=[]).out
    assert run("play", "kotra", "--seed", 1, "--bot", "random", "--json").json["over"]

"""No command, killed or raced, leaves less on disk than was there."""

import os
import shlex
import stat
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

import pukk_rules as pukk
from helpers import DATA, NAMES
from pukk_rules import Session

RULES = "extends: ester\nchips.start: 21\n"
posix = pytest.mark.skipif(os.name != "posix", reason="modes are POSIX")


def rounds_on_disk(folder):
    return sorted(pukk.load_game(path).round for path in Path(folder).glob("game.yaml*"))


@pytest.mark.parametrize(
    "content",
    [
        RULES,
        "extends: estr\n",
        "byggir\xa0á: ester\n",
        "„extends“: ester\n",
        *("byggir á: ester\n".encode(code) for code in ("utf-8", "utf-16", "utf-32-be", "latin-1")),
    ],
)
@pytest.mark.parametrize(
    "command",
    [
        "explain ester --html {}",
        "explain {0} --html {0}",
        "play ester --rounds 1 --save {}",
        "new {} --from ester",
    ],
)
def test_a_familys_rules_are_never_written_over(run, write, content, command):
    before = (path := write(content, "reglur.txt")).read_bytes()
    assert run(*command.format("reglur.txt").split()).code != 0
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "command", ["explain ester --html game.txt", "new game.txt --from ester --force"]
)
def test_nor_is_an_evening(run, tmp_path, command):
    run("play", "ester", "--rounds", 1, "--save", "game.txt")
    assert run(*command.split()).code != 0
    assert pukk.load_game(tmp_path / "game.txt").round == 1


def test_a_page_may_replace_a_page(run):
    assert [run("explain", "ester", "--html", "rules.html").code for _ in range(2)] == [0, 0]


@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 2)), max_size=4))
def test_two_who_resume_one_save_both_keep_their_rounds(turns):
    with tempfile.TemporaryDirectory() as folder:
        Session.start("ester", 2, seed=1).save(path := Path(folder, "game.yaml"))
        both = [Session.load(path), Session.load(path, bot="random")]
        for session in both:
            session.save(path)
        for who, rounds in turns:
            list(both[who].play(rounds))
            both[who].save()
        for session in both:
            assert not session.game.round or pukk.load_game(session.file) == session.game


def test_writers_that_race_each_keep_their_game(tmp_path):
    def evening(seed):
        session = Session.start("ester", 2, seed=seed)
        session.save(tmp_path / "game.yaml")
        for _ in session.play(1):
            session.save()
        return session.game

    with ThreadPoolExecutor(3) as threads:
        games = set(threads.map(evening, range(3)))
    assert games <= set(map(pukk.load_game, tmp_path.iterdir()))


class Killed(BaseException):
    pass


@pytest.mark.filterwarnings("ignore::ResourceWarning")  # a kill closes no file
def test_a_save_that_is_stopped_at_any_line_leaves_the_old_game(tmp_path):
    old, new = (pukk.new_game("ester", NAMES[:2], seed=seed) for seed in (1, 2))
    for last in range(1000):
        (folder := tmp_path / str(last)).mkdir()
        pukk.save_game(old, folder / "game.yaml")
        lines = iter(range(last))

        def trace(frame, event, _, lines=lines):
            if event == "line" and next(lines, None) is None:
                raise Killed
            return trace if Path(frame.f_code.co_filename).stem in ("disk", "autosave") else None

        earlier, session = sys.gettrace(), Session(new)
        with suppress(Killed):
            sys.settrace(trace)
            session.save(folder / "game.yaml")
        sys.settrace(earlier)
        assert old in (pukk.load_game(path) for path in sorted(folder.glob("game.yaml*")))
        if next(lines, None) is not None:
            break
    assert 20 < last < 999


def test_what_a_killed_save_left_is_cleared(run, write):
    left = write("half a ga", ".game.yaml.0123abcd.tmp")
    run("play", "ester", "--rounds", 1, "--save", "game.yaml")
    assert not left.exists()


@posix
def test_a_private_save_stays_private_and_a_read_only_one_is_refused(run, tmp_path):
    run("play", "ester", "--rounds", 1, "--save", path := tmp_path / "game.yaml")
    path.chmod(0o600)
    run("play", "ester", "--rounds", 2, "--save", path)
    assert [stat.S_IMODE(each.stat().st_mode) for each in tmp_path.iterdir()] == [0o600] * 2
    path.chmod(0o400)
    assert run("play", "--resume", path).code == 1
    assert rounds_on_disk(tmp_path) == [1, 2]


@posix
def test_the_hint_can_be_pasted_and_a_finished_game_has_none(run):
    out = run("play", "ester", "--rounds", 1, "--save", "jól ömmu.yaml").out
    assert run(*shlex.split(out.split("`pukk-variant ")[1].split("`")[0])).code == 0
    assert "--resume" not in run("play", "kotra", "--save", "over.yaml").out


def test_two_people_do_not_see_each_others_hands(run):
    out = run(
        "play",
        "ester",
        "--players",
        2,
        "--human",
        "Anna,Björn",
        "--seed",
        1,
        "--rounds",
        3,
        typed=["1"] * 80,
    ).out
    screens = out.split("\x1b[2J")
    assert len(screens) > 2
    for screen in screens:
        assert screen.count("holds:") <= 1
    assert out.index("Björn is next") < out.index("Björn stands at")


def test_the_saves_that_the_first_release_could_not_read_back_open():
    game = pukk.load_game(DATA / "format-1" / "unread-record.yaml")
    assert game.variant.house_rules == ("slip_under bannað",)
    assert game.chips["Jón #2"] == 31


def test_a_record_that_cannot_be_resumed_is_left_alone(run, write, tmp_path):
    text = "# ours\nvariant: ester\nplayers: [A, B]\nrounds:\n  - tally: {earned: {ace: A}}\n"
    assert run("play", "--resume", path := write(text)).code == 1
    assert (path.read_text("utf-8"), list(tmp_path.iterdir())) == (text, [path])

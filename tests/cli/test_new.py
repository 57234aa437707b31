import pytest

import pukk_rules as pukk


def test_only_the_differences_are_written_each_with_its_meaning(run, tmp_path):
    settings = ["play.slip_under=nei", "chips.start=21", "pukk.won_by=sixes", "name=Jól: #2"]
    assert run("new", "ours.yaml", "--from", "Ester", *(f"--set={s}" for s in settings)).code == 0
    assert (tmp_path / "ours.yaml").read_text("utf-8").splitlines() == [
        'name: "Jól: #2"',
        "# Whatever is not written below is as in this variant.",
        "extends: ester",
        "play:",
        "  # Nobody may slip a lower card under the card that was led.",
        "  slip_under: false",
        "chips:",
        "  # Each player starts with 21 chips.",
        "  start: 21",
    ]


def test_the_interview_explains_the_clash_of_32_cards_and_seven_players(run, tmp_path):
    answers = [
        "ester",
        "",
        "2-5, 7",
        "2-6",
        "",
        "",
        "",
        "kannski",
        "n",
        "",
        "30",
        "",
        "Amma ræður",
        "",
        "Jól",
    ]
    result = run("new", "ours.yaml", typed=answers)
    assert "32 cards seat at most 6" in result.out
    assert "`kannski` is neither yes nor no" in result.out
    ours = pukk.load_variant(tmp_path / "ours.yaml")
    rules = ours.rules(6)
    assert (ours.players[-1], 7 in rules.deck.remove, rules.play.slip_under, rules.chips.start) == (
        6,
        True,
        False,
        30,
    )
    assert (ours.name, ours.house_rules, pukk.validate(ours)) == ("Jól", ("Amma ræður",), ())


@pytest.mark.parametrize("lang", ["en", "is"])
@pytest.mark.parametrize(("name", "common"), [("spilareglur", 8), ("kotra", 4)])
def test_keeping_every_answer_changes_nothing(run, tmp_path, name, common, lang):
    assert (
        run("new", "ours.yaml", "--lang", lang, typed=[name, *[""] * common, "já", *[""] * 40]).code
        == 0
    )
    assert (tmp_path / "ours.yaml").read_text("utf-8").splitlines()[1:] == [
        f"{'extends' if lang == 'en' else 'byggir á'}: {name}"
    ]


@pytest.mark.parametrize("answers", [["ester", "5", "^C"], ["ester", "5"]])
def test_an_interrupted_interview_leaves_no_file(run, tmp_path, answers):
    assert (run("new", "ours.yaml", typed=answers).code, list(tmp_path.iterdir())) == (130, [])


@pytest.mark.parametrize(
    ("args", "exit_code"),
    [
        ("--from ester --set deck.remove=2-5,7", 1),
        ("--from ester --set chips.start=x", 2),
        ("--from ester --set chips.strat=1", 2),
        ("--from ester --set chips.start", 2),
        ("", 2),
    ],
)
def test_nothing_invalid_is_written(run, tmp_path, args, exit_code):
    assert (run("new", "ours.yaml", *args.split()).code, list(tmp_path.iterdir())) == (
        exit_code,
        [],
    )


def test_it_overwrites_only_with_force_and_never_its_own_parent(run, write):
    path = write("extends: lesbok\n")
    assert run("new", path, "--from", "ester").code == 1
    assert run("new", path, "--from", path, "--force").code == 1
    assert path.read_text() == "extends: lesbok\n"
    assert run("new", path, "--from", "ester", "--force").code == 0


def test_a_parent_file_is_named_from_the_new_files_folder(run, write, tmp_path):
    write("extends: lesbok\nhouse_rules: A", "amma.yaml")
    (tmp_path / "kids").mkdir()
    run("new", "kids/ours.yaml", "--from", "amma.yaml", "--set", "house_rules=B, C")
    assert pukk.load_variant(tmp_path / "kids/ours.yaml").house_rules == ("A", "B, C")

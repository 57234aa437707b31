import pytest

import pukk_rules as pukk
from pukk_rules.pukk.referee.typos import one_slip_apart


def asked(question, players=6):
    return pukk.ask("reykjalundur", question, players=players)


@pytest.mark.parametrize(
    ("question", "outcome"),
    [
        ("Anna has two aces and I have Pamfíll and a king, who wins?", (1,)),
        ("Ási er með kóngapar og Einar með ásapar. Hvor vinnur?", (2,)),
        ("eg er med as og pamfil, siggi med tvo asa, hver vinnur", (1,)),
        ("Two aces for Anna, two sixes for me. Winner?", (2,)),
        ("I have two aces and Anna has three fives. Do my two aces win?", (2,)),
        ("Gran has two queens, Óli has two jacks and I also have two qeuens. Who wins?", (1, 3)),
        ("Ása has two kings and Nína has two queens, who wins?", (1,)),
        ("Anna has two aces, Jón two kings, Sigga two aces. Who wins?", (1, 3)),
        ("Tom shows two nines and Sara shows the other two nines. Who wins?", (1, 2)),
        ("Ari: 6 6. Beth: K K. Carl: A A 9 8 5. Who wins?", (1,)),
        ("We both have a pair of eights, who wins?", (1, 2)),
        ("KK v AA", (2,)),
        ("Two aces against Pamfíll (the jack of clubs) and an ace", (2,)),
        ("four fives, three aces or two sixes, which hand wins", (1,)),
        ("I have 2 kings, she has 3 sevens, who wins", (2,)),
        ("við erum sex, Anna er með tvo ása og Jón með tvær sexur, hver vinnur", (2,)),
        ("Mia went out. Joe has four cards left and I have one. What does each pay?", (4, 1)),
        ("hann kláraði með spaðatíu og ég er með laufgosa og hjjartagosa, hvað skulda ég", (2,)),
        ("player 1 has two aces, player 2 has two sixes, who wins", (2,)),
        ("Hand one: Ah Ad Qs Qc 8h. Hand two: 6h 6d Ks 9c 5s. Which wins?", (2,)),
        ("three sixes agianst four sevens, who wins", (2,)),
        ("Spades are trump, I have the five and ten of spades. What do I get?", (("ten",),)),
        ("spaði er tromp og ég á spaðadrottningu, fæ ég eitthvað?", (("queen",),)),
        ("clubs trump, I have A K of clubs, what do i get", (("ace", "king"),)),
        ("Hjartaníu var velt og Anna er með trompkónginn. Hvað fær hún?", (("king",),)),
        ("With diamonds as trump, does my queen of hearts collect anything?", ((),)),
        ("Óli went out on the nine of hearts. I hold 10H and 5C. How much do I pay?", (1,)),
        (
            "Tom went out on the ace of spades. Anna has two cards and I have one card. What do we pay?",
            (2, 1),
        ),
        ("Siggi trekkti á hjartaníu og ég á þrjú spil, þar af hjartatíuna. Hvað borga ég?", (2,)),
        (
            "Mum played her last card, the jack of spades, and I have the queen of spades. Do I owe her?",
            (0,),
        ),
    ],
)
def test_a_situation_as_it_is_told(question, outcome):
    assert asked(question).verdict.outcome == outcome


def test_the_verdict_is_that_of_judge(run):
    told = run(
        "ask",
        "reykjalundur",
        "Anna has two aces and Jón has Pamfíll and a king, who wins?",
        "--json",
    ).json
    judged = run(
        "judge", "showdown", "reykjalundur", "Anna: two aces", "Jón: Pamfíll and a king", "--json"
    ).json
    assert told["verdict"] == judged
    assert told["understood"] == (
        "Understood as: Anna has two aces. Jón has Pamfíll and a king. Who takes the púkk?"
    )


def test_with_no_last_card_the_free_card_is_left_open():
    verdict = asked("Anna went out and I have three cards left, what do I owe?").verdict
    assert verdict.outcome == (3,)
    assert "Whoever holds the next card in the run pays for one card fewer." in str(verdict.summary)
    assert "fewer" not in str(pukk.judge_going_out("ester", [3], top=None).summary)


@pytest.mark.parametrize(
    ("question", "lacking"),
    [
        ("I have the king of hearts, what do I collect?", "which suit is trump"),
        (
            "Hearts are trump and I have the ace of hearts and a queen, what do I get?",
            "with its suit",
        ),
        (
            "Hearts are trump and I don't have the king of hearts, do I get anything?",
            "who has which",
        ),
        ("I have two aces and a blorp, Anna has three fives, who wins?", "`blorp`"),
        ("I have two kings, Anna has two queens and Jón has a pair, who wins?", "`pair`"),
        ("I have two kings, Anna has two queens and Jón has three blorps, who wins?", "`three`"),
        ("Ari two blorps, Beth two kings, Carl two queens. Who wins?", "`two`"),
        (
            "Anna went out, I have 4 cards and one is the next in the run. What do I pay?",
            "last card",
        ),
        ("I have kings and Anna has two aces, who wins?", "with its count"),
        ("I have three aces and Anna has three aces, who wins?", "so many aces"),
        ("Anna went out on 9H, I have the ace of spades and some others, what do I pay?", "`some`"),
        ("Anna and I both have two aces and Björn has two kings, who wins?", "who has which"),
        ("Anna og Jón eru með tvo ása og ég er með tvo kónga, hver vinnur?", "who has which"),
        ("Anna has two aces and so do I, Björn has two kings, who wins?", "who has which"),
        ("Anna has two kings, Björn has two aces, and so does Dóra. Who wins?", "who has which"),
        ("tvo ása á Anna en þrjár áttur á Björn, hver vinnur", "who has which"),
        ("I have TD TH and Anna has two aces, who wins?", "`TD`"),
    ],
)
def test_half_understood_cards_get_no_verdict(question, lacking):
    answer = asked(question)
    assert (answer.kind, answer.verdict) == ("unsure", None)
    assert lacking in str(answer.note)


@pytest.mark.parametrize(
    "rest",
    [
        "but she dropped out, who wins?",
        "but she passed, who wins?",
        "but only I bid, who wins?",
        "en hún hætti, hver vinnur?",
        "who leads?",
        "who deals next?",
        "who loses?",
    ],
)
def test_the_better_cards_are_no_verdict_where_more_is_told_or_asked(rest):
    assert asked(f"I have two kings and Anna has two aces, {rest}").verdict is None


@pytest.mark.parametrize("question", ["What is Pamfíll?", "Do Pamfíll and an ace beat two aces?"])
def test_every_kind_of_answer_has_the_other_traditions_on_its_best_rule(question):
    answer = asked(question)
    assert {other.ruling.rule for other in answer.elsewhere} == {answer.matches[0].rule}


def test_the_table_size_is_asked_for_where_it_matters():
    question = "Spades are trump and I have the ten of spades, what do I get?"
    assert "depends on the number of players" in str(asked(question, None).note)
    assert [asked(question, size).verdict.outcome for size in (5, 6)] == [((),), (("ten",),)]


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("Do three sixes beat two sixes?", "pukk.set_ranking"),
        (
            "The king of hearts was turned up and I have the seven of hearts. Can I swap?",
            "trump.bisefi_buys",
        ),
    ],
)
def test_cards_in_a_question_about_a_rule(question, rule):
    answer = asked(question)
    assert (answer.kind, answer.matches[0].rule) == ("ruling", rule)


@pytest.mark.parametrize(
    ("name", "question", "legal"),
    [
        ("reykjalundur", "can I play the queen of hearts on the ten of hearts", False),
        ("reykjalundur", "on the ten of hearts, can I play the jack of hearts?", True),
        ("reykjalundur", "the nine of spades was led, can I play the jack of spades", False),
        ("reykjalundur", "can I play the nine of spades if the eight of spades was led", True),
        ("reykjalundur", "hjartadrottning er úti, má ég láta hjartakónginn ofan á", True),
        ("reykjalundur", "ma tigulnia fara a tiguláttu", True),
        ("reykjalundur", "Can Pamfíll go on the ten of hearts?", False),
        ("reykjalundur", "má smeygja spaðaáttu undir spaðaníu", False),
        ("ester", "má smeygja spaðaáttu undir spaðaníu", True),
        ("ester", "útspilið er hjartakóngur, má ég smeygja hjartadrottningu", True),
        ("ester", "ég á bara spaðaáttu eftir, má ég smeygja henni undir spaðaníu", False),
        ("ester", "I have three cards left. Can I slip 9H under 10H?", True),
        ("ester", "Má ég bara smeygja hjartaníu undir hjartatíu?", True),
        ("ester", "Anna led 10H and my last card is 9H. Can I slip it under?", False),
    ],
)
def test_one_card_on_or_under_another(name, question, legal):
    verdict = pukk.ask(name, question, players=6).verdict
    assert verdict.outcome is legal
    assert str(verdict.summary).startswith("Yes" if legal else "No")


@pytest.mark.parametrize(
    "question",
    [
        "can I play the jack on the ten of hearts",
        "ég trekkti og hin eru öll með 3 spil, hvað fæ ég",
        "I have the ten of hearts and Anna has the jack of hearts, who plays?",
        "can I lead the queen of hearts after the ten of hearts stopped the run",
        "the eight of hearts is already under the nine, can I slip the seven of hearts",
    ],
)
def test_no_yes_or_no_where_the_cards_or_their_places_are_in_doubt(question):
    assert pukk.ask("ester", question).verdict is None


@pytest.mark.parametrize(
    "question",
    [
        "Can I slip the nine of hearts under the ten of hearts if it is not my last card?",
        "Can I slip the nine of hearts under the ten of hearts in the middle of a run?",
        "Do I have to slip the nine of hearts under the ten of hearts?",
        "The ten of hearts was led and I have the jack of hearts. Can I keep it?",
        "The ten of hearts was led and I have the jack of hearts. Can I hold it?",
        "The ten of hearts was led. Can I play the nine of hearts?",
        "I played the ace of hearts. Can I play the five of spades?",
        "er bannað að setja hjartagosa á hjartatíu",
        "má ég setja hjartatíu á hjartaníu eftir að búið er að trekkja",
        "I have one six and Pamfíll. Do I lose the púkk?",
        "I have two sixes and Anna has two sixes but she forgot to show them. Who gets the púkk?",
        "I have three sixes including Pamfíll, Anna has two sixes. Who wins?",
        "I went out. Anna and Björn have two cards each and Dóra has three. What do I get?",
        "I went out, Anna has two cards and so does Björn. What do I get?",
        "Anna went out and I have played two cards. How much do I pay?",
        "Spades are trump and I have the ace of spades and I own the ace. What do I get?",
        "Hearts are trump and I have a black king, what do I get",
        "Tígulsexu var velt og ég held á tígulfrú, tígulníu og laufkóng. Fyrir hvað fæ ég borgað?",
        "Hjarta er tromp, má ég þá drepa tígulgosa með hjartadrottningu?",
        "With the 6♠ face up, is Marcus paid for his jack of spades and jack of diamonds?",
        "Ada won the play. Bob has a single card, Cyd has five cards. How much do they pay?",
        "one card left in my hand, the 8 of diamonds, and Finn went out on the 9 of diamonds",
        "Hún kláraði á hjartasjöu. Einar á hjartaáttuna eina eftir. Hvað borgar hann?",
    ],
)
def test_no_verdict_where_other_words_would_turn_it_round(question):
    assert pukk.ask("ester", question, players=6).verdict is None


def test_one_hand_is_judged_where_sixes_win():
    yes = pukk.ask("ester", "ég er með eina sexu og laufagosann fæ ég púkkið").verdict
    no = pukk.ask("ester", "I have a six and two kings, do I get the púkk?").verdict
    assert (yes.outcome, no.outcome) == ((1,), ())
    assert (str(yes.summary)[:24], str(no.summary)[:3]) == ("Yes, unless someone else", "No:")
    assert asked("I have two sixes, do I get the púkk?").verdict is None


def test_counts_in_a_row_are_a_hand_each_and_are_added_up():
    told = "I went out, the others have 2, 4 and 1 cards left. How many chips do I get?"
    verdict = asked(told).verdict
    assert (verdict.outcome, "7 chips in all" in str(verdict.summary)) == ((2, 4, 1), True)


def test_cards_without_a_suit_are_said_to_be_taken_as_trumps():
    answer = asked("hearts are trump and I have the king and ace, what do I get")
    assert {*answer.verdict.outcome[0]} == {"king", "ace"}
    assert "taken to be hearts" in str(answer.understood)


@pytest.mark.parametrize("times", [3, 6])
def test_all_of_a_long_story_is_read(times):
    story = (
        "We were all at the summer house and the snow had been falling since the morning. "
        "Aunt Rut had baked far too many biscuits, and the children kept running to the window. "
        "Nobody could find the good glasses, so we drank from mugs. "
        "Grandpa told the one about the trawler again, and everyone groaned as they always do. "
    )
    hands = "Anna has two kings, Jón has two aces and Sigga has three fives. Who wins?"
    assert asked(story * times + hands).verdict.outcome == (3,)


def test_the_asker_is_spoken_to():
    shared = asked("I have two aces and Jón has two aces, who wins?").verdict.summary
    assert (str(shared), shared.say("is")) == (
        "You share the púkk with Jón.",
        "Þið Jón skiptið púkkinu.",
    )
    nothing = asked("spaði er tromp og ég á hjartakóng, hvað fæ ég?").verdict.summary
    assert nothing.say("is") == "Þú færð ekkert."


@pytest.mark.parametrize(
    ("typed", "known", "alike"),
    [("qeuen", "queen", True), ("dimonds", "diamonds", True), ("spare", "spade", False)],
)
def test_what_passes_for_a_typo(typed, known, alike):
    assert one_slip_apart(typed, known) is alike


def test_a_hand_that_is_like_another_is_not_left_out():
    question = "First player has two tens, second two kings, third also two kings. Who wins?"
    assert pukk.ask("reykjalundur", question).verdict.outcome == (2, 3)


def test_a_share_with_a_hand_that_has_no_name_reads_well_in_icelandic():
    answer = pukk.ask("ester", "Ég er með tvær sexur og hinn er með tvær sexur, hver vinnur?")
    assert answer.verdict.summary.say("is") == "Púkkið skiptist. Þú færð hlut, og hönd 2 líka."

import pytest

import pukk_rules as pukk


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
        (
            "Anna led 10H and my last card is 9H. Can I win by slipping it under?",
            "play.slip_to_go_out",
        ),
    ],
)
def test_cards_in_a_question_about_a_rule(question, rule):
    answer = asked(question)
    assert (answer.kind, answer.matches[0].rule) == ("ruling", rule)

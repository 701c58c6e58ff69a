"""Typed conversations about words, through the Rasa actions and the real dictionary."""

import pytest

from assistant.english.dictionary import Dictionary
from assistant.english.fluency import Fluency


@pytest.mark.parametrize(
    ("question", "part"),
    [
        ("What does reluctant mean?", "Reluctant means unwilling"),
        ("what does geese mean", "a form of goose"),
        ("what's the difference between affect and effect", "Effect means"),
        ("what's another word for enormous", "tremendous"),
        ("what is the opposite of generous", "stingy"),
        ("use reluctant in a sentence", "eluctant"),
        ("what's the difference between desert and dessert", "arid land"),
        ("what's another word for angry", "say mad"),
        ("what's an anagram of listen", "make silent"),
        ("is it correct to say she don't know", "doesn't know"),
        ("how do you spell necessary", "N, E, C, E, S, S, A, R, Y"),
        ("how do you spell um wednesday", "W, E, D, N"),
        ("I want to write in her card how do you spell happiness", "Happiness is spelled H, A"),
        ("how do you spell acommodate", "A, C, C, O, M, M"),
        ("how many s's are in mississippi", "four"),
        ("what is the plural of mouse", "is mice"),
        ("what's the plural of child", "is children"),
        ("what is the past tense of go", "is went"),
        ("what is the past participle of write", "is written"),
        ("what's the comparative of good", "is better"),
        ("what is the superlative of beautiful", "is most beautiful"),
        ("is it fewer people or less people", "“fewer people”"),
        ("is it recieve or receive", "“receive”"),
        ("is it correct to say she can swims", "“she can swim”"),
    ],
)
def test_a_question_about_a_word(chat, question, part):
    reply = chat(question)
    assert (reply.kind, part in reply.text) == ("answer", True), reply.text


@pytest.mark.parametrize(
    "question",
    ["what does zxqwv mean", "where does the word salary come from", "is it who or whom"],
)
def test_beyond_its_sources_it_does_not_know(chat, question):
    assert chat(question).kind == "unknown"


@pytest.mark.parametrize(
    ("start", "prompt", "rest", "part"),
    [
        ("What's the meaning of", "Of which word?", "reluctant", "unwilling"),
        ("how do you spell", "Spell which word?", "um, rhythm", "R, H, Y"),
        ("what's the plural of", "Of which word?", "the plural of goose", "geese"),
        ("what's the difference between fog and", "And which word?", "mist", "Mist means"),
        ("what's the meaning of", "Of which word?", "what is the capital of peru", "Lima"),
        ("what's the meaning of", "Of which word?", "never mind", "All right"),
    ],
)
def test_a_missing_word_is_asked_for(chat, start, prompt, rest, part):
    assert (chat(start).text, part in chat(rest).text) == (prompt, True)


def test_a_question_may_turn_out_to_be_about_a_word(chat):
    assert chat("what is the").kind == "repair"
    assert "is cold" in chat("opposite of hot").text


@pytest.mark.parametrize(
    ("choice", "part"), [("the money one", "financial"), ("by a river", "land")]
)
def test_unrelated_senses_are_clarified(chat, choice, part):
    assert chat("what does bank mean").kind == "clarify"
    assert part in chat(choice).text


def test_a_sense_can_be_named_at_once_or_corrected_after(chat):
    assert "financial" in chat("what does bank mean as in money").text
    assert "land" in chat("no, the river one").text


def test_homophones_are_told_apart_by_meaning(chat):
    assert chat("how do you spell flower").kind == "clarify"
    assert "F, L, O, U, R" in chat("the one for baking bread").text


def test_it_points_to_the_last_word_or_answer(chat):
    assert "R, E, L" in chat("what does reluctant mean", "how do you spell that").text
    assert "L, I, M, A" in chat("what is the capital of peru", "how do you spell it").text


def test_the_graph_takes_over_again(chat):
    assert chat("what does bank mean", "who painted the mona lisa").answers[0]["id"] == "Q762"


def test_a_contraction_is_tried_in_its_verbs_other_forms():
    fluency = Fluency(Dictionary(), None)
    tried = {each for _, each in fluency._variants(("it", "havent", "paint"))}
    assert {("it", "hasnt", "paint"), ("it", "hadnt", "paint")} <= tried
    assert ("it", "havingnt", "paint") not in tried

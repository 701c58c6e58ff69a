"""Any property as a sentence, and any sentence as it is spoken."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.dialogue.grammar import agree
from assistant.skills.facts import labels, leads
from assistant.speech.reading_aloud import as_spoken


@pytest.mark.parametrize(
    ("label", "one", "several_past"),
    [
        ("applies to jurisdiction", "applies to the jurisdiction", "applied to the jurisdiction"),
        ("instance of", "is an instance of", "were instances of"),
        ("part of", "is part of", "were part of"),
        ("capital of", "is the capital of", "were capitals of"),
        ("based on", "is based on", "were based on"),
        ("found in taxon", "is found in the taxon", "were found in the taxon"),
        ("has effect", "has the effect", "had the effect"),
        ("shares border with", "shares border with", "shared border with"),
        ("depicts", "depicts", "depicted"),
        ("different from", "is different from", "were different from"),
    ],
)
def test_a_label_that_is_no_noun_becomes_a_predicate(label, one, several_past):
    predicate = labels.predicate(label)
    assert not labels.is_noun(label)
    assert (agree(predicate), agree(predicate, True, True)) == (one, several_past)


@pytest.mark.parametrize("label", ["characters", "place of birth", "married name", "members"])
def test_a_noun_is_one(label):
    assert labels.is_noun(label)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Henry VIII died in 1547.", "Henry the eighth died in fifteen forty-seven."),
        ("George VI, 14 December 1895",
         "George the sixth, the fourteenth of December eighteen ninety-five"),
        ("World War II began after World War I.", "World War two began after World War one."),
        ("Malcolm X and Charles X of France", "Malcolm X and Charles the tenth of France"),
        ("Leopold Ⅳ and Otto I", "Leopold the fourth and Otto the first"),
        ("Sorry I missed that. Of those I know", "Sorry I missed that. Of those I know"),
        ("Henry Tasker Jr. played for Chelsea F.C.", "Henry Tasker Junior played for Chelsea F-C."),
        ("in 1905, 1900, 2005 and the 1340s",
         "in nineteen oh five, nineteen hundred, two thousand five and the thirteen forties"),
        ("1,547 m or 0.15", "one thousand five hundred forty-seven metres or zero point one five"),
        ("£6.50, 1 kg and -4 °C", "six pounds fifty, one kilogram and minus four degrees Celsius"),
        ("St Paul lived in Mill St", "Saint Paul lived in Mill Street"),
    ],
)  # fmt: skip
def test_what_a_voice_would_misread(written, spoken):
    assert as_spoken(written) == spoken


def test_a_lead_is_cut_at_the_ends_of_sentences_only():
    first = "John F. Smith of St. Ives was a U.S. Navy " + "very " * 25 + "old officer."
    lead = first.replace("Smith", "Smith (/smith/; 1900 (or so) to 1950)") + " He won. He lost. It"
    assert leads.helpings(lead) == [first, "He won. He lost."]


@given(st.text("Ab .()[]\nIV1"))
def test_any_text_can_be_read_out(text):
    assert all(each.strip() for each in leads.helpings(text))
    assert as_spoken(text).count("A") == text.count("A") and "1" not in as_spoken(text)

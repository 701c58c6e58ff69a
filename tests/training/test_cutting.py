"""SLUICE's corpus builder, and the labelling of disfluent questions."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.knowledge.query import Relation
from assistant.training.cutting import Cutter
from assistant.training.disfluency import struck_out
from assistant.understanding.sketch import Role

LABELS = {"Q1": "Europe", "Q12": "mountain", "Q2": "Barack Obama", "Q3": "Somalia"}
MOUNTAIN = "SELECT ?x { ?x wdt:P31 wd:Q12 . ?x wdt:P30 wd:Q1 }"


@pytest.fixture(scope="module")
def cut():
    pytest.importorskip("en_core_web_sm", reason="needs spaCy's English model")
    cutter = Cutter(LABELS.get)
    return lambda question, query: next(cutter.cut([(question, query)]))


def test_a_final_name_becomes_a_hole(cut):
    made = cut("What is the smallest mountain in Europe?", MOUNTAIN)
    assert (made.question, made.text, made.word) == (
        "What is the smallest mountain in ",
        "Europe",
        "where",
    )
    assert made.query == "SELECT ?x { ?x wdt:P31 wd:Q12 . ?x wdt:P30 ?unknown }"
    assert made.relation == Relation("P30", inverse=True)
    assert made.widened({"P30": "P706"}.get).query.endswith(
        "wdt:P31 wd:Q12 . ?x wdt:P706 ?unknown }"
    )


def test_a_hole_in_the_subject_keeps_its_property_and_lower_case_is_no_bar(cut):
    query = (
        "ASK { <http://www.wikidata.org/entity/Q2> <http://www.wikidata.org/prop/direct/P26> [] }"
    )
    made = cut("who is the wife of barak obama", query)
    assert (made.question, made.entity) == ("who is the wife of ", "Q2")
    assert made.widened(lambda p: "P1").relation == Relation("P26")


@pytest.mark.parametrize(
    ("question", "test", "kept", "word"),
    [
        (
            "Which city starts with s?",
            "STRSTARTS(lcase(?l), {})",
            "Which city starts with ",
            "what",
        ),
        (
            "Which dog has the word s in its name",
            "CONTAINS(lcase(?l), {})",
            "Which dog has the word ",
            "what",
        ),
        (
            "How many lived in Somalia in 2009?",
            "contains(YEAR(?t),{})",
            "How many lived in Somalia in ",
            "when",
        ),
    ],
)
def test_a_filters_value_becomes_a_hole(cut, question, test, kept, word):
    query = f"SELECT ?x {{{{ wd:Q3 wdt:P1 ?x FILTER({test}) }}}}"
    made = cut(question, query.format("'2009'" if word == "when" else "'s'"))
    assert (made.question, made.query, made.word) == (kept, query.format("?unknown"), word)


@pytest.mark.parametrize(
    "question", ["In Europe, what is the smallest mountain?", "Who lives in Asia?"]
)
def test_only_a_last_name_that_the_query_has_is_cut(cut, question):
    assert cut(question, MOUNTAIN) is None


@pytest.mark.usefixtures("cut")
def test_the_command_takes_labels_from_the_graph_or_a_file(hearout, tmp_path):
    rows = [
        {
            "id": 7,
            "question": "What is the capital of Peru?",
            "sparql": "ASK { wd:Q419 wdt:P36 [] }",
        },
        {"Question": "Which rivers are in Europe?", "SPARQL": "SELECT ?x { ?x wdt:P30 wd:Q1 }"},
    ]
    (tmp_path / "q.json").write_text(json.dumps(rows))
    (tmp_path / "labels.csv").write_text("id,label\nQ1,Europe\nQ419,\n")
    done = hearout("cut", tmp_path / "q.json", "--labels", tmp_path / "labels.csv")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["id"], first["chopped"]["question"]) == ("7", "What is the capital of ")
    assert second["meta"] == {"entityTagNER": "LOC", "choppedText": "Europe", "choppedEntity": "Q1"}


def test_a_file_whose_queries_are_all_blank_is_refused(hearout, tmp_path):
    (path := tmp_path / "q.csv").write_text("question,sparql\nWho wrote Emma?,\n")
    done = hearout("cut", path)
    assert done.returncode == 2 and "both a question and its query" in done.stderr


def test_a_late_correction_marks_what_it_replaces():
    roles = struck_out(("was", "ann", "here", "no", "bob"), ("was", "bob", "here"))
    assert roles == [None, Role.REPLACED, None, Role.DROP, None]


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.booleans()), min_size=1, max_size=12))
def test_what_is_not_struck_out_is_the_fluent_question(marked):
    spoken, fluent = tuple(w for w, _ in marked), tuple(w for w, kept in marked if kept)
    roles = struck_out(spoken, fluent)
    assert tuple(word for word, role in zip(spoken, roles, strict=True) if not role) == fluent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.frontends.explain import explained
from assistant.knowledge import sparql, starter
from assistant.knowledge.embedded import EmbeddedGraph
from assistant.knowledge.query import Hole, Relation
from assistant.understanding.missing import WordTable
from assistant.understanding.sketch import Shape, Sketch


@pytest.fixture(scope="module")
def read(starter_actions):
    engine = starter_actions.engine
    return lambda text: engine.facts.parser.read(text, engine.knowledge.free)


@pytest.mark.parametrize(
    ("text", "word", "pattern"),
    [
        ("who was the father of", "who", "?unknown wdt:P22 ?x"),
        ("who was the father of um uh", "who", "?unknown wdt:P22 ?x"),
        ("who painted the", "what", "?unknown wdt:P170 ?x"),
        ("what is the population of", "where", "?unknown wdt:P1082 ?x"),
        ("name a film directed by", "who", "?x wdt:P57 ?unknown"),
        ("who was the prime minister of italy in", "when", "= ?unknown"),
    ],
)
def test_a_cut_question_has_a_hole(read, text, word, pattern):
    understood = read(text)
    assert understood.hearing.complete < 0.5
    assert understood.missing == word
    assert pattern in sparql.render(understood.readings[0].query)


@pytest.mark.parametrize(
    "text", ["who was paris named after", "what is glass made of", "where is she from"]
)
def test_a_question_may_end_on_a_preposition(read, text):
    assert read(text).hearing.complete > 0.5


def test_the_graphs_constraints_choose_the_word():
    def word_if_subject_is(allowed):
        embedded = EmbeddedGraph(starter.load(), None, None)
        embedded.store.update(
            sparql.with_prefixes(
                f"INSERT DATA {{ wd:P9 p:P2302 [ps:P2302 wd:Q21503250; pq:P2308 wd:{allowed}] }}"
            )
        )
        sketch = Sketch(Shape.FACT, Hole(), first=Relation("P9"))
        hunch = {"who": 0.15, "what": 0.65, "where": 0.2, "when": 0.0}
        table = WordTable({"Q5": {"who": 90}, "Q486972": {"where": 80}, "Q11424": {"what": 9}})
        return table.word([(sketch, 1.0)], hunch, embedded.as_graph())

    # A city is a place only by way of its superclass.
    assert [word_if_subject_is(each) for each in ("Q5", "Q515", "Q11424")] == [
        "who",
        "where",
        "what",
    ]


@settings(max_examples=60)
@given(st.text(max_size=80))
def test_any_text_gets_scores_in_range(starter_actions, text):
    engine = starter_actions.engine
    found = explained(engine, text, engine.knowledge.free)
    assert all(
        0 <= found[name] <= 1 for name in ("complete", "intelligible", "needs_clarification")
    )
    assert sum(reading["weight"] for reading in found["readings"]) <= 1.005

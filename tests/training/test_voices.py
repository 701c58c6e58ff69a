"""The lines of talk at home, and their marks."""

import random

import pytest

from assistant.training import route_examples, voices


def test_marks_divide_a_line_wherever_they_stand():
    chance = random.Random(0)
    for _ in range(200):
        parts = [tuple(chance.choices(("a", "bb", "7"), k=chance.randint(0, 3))) for _ in range(5)]
        lead, before, stored, after, tail = map(" ".join, parts)
        line = voices.parsed("remark", f"{{{lead}}} {before} [{stored}] {after} {{{tail}}}")
        assert line == voices.Line("remark", *parts)


@pytest.mark.parametrize("text", ["put {oh} milk on", "put [milk on", "[milk] and [eggs]"])
def test_marks_out_of_place_are_refused(text):
    with pytest.raises(ValueError, match="out of place"):
        voices.parsed("notebook/add", text)


def test_every_label_is_a_route_that_ships():
    routes = {route for route, _ in route_examples.examples()} | {"/", "/remark"}
    assert {route_examples.route_of(each) for each in voices.lines()} <= routes


def test_no_line_that_is_kept_for_tuning_is_learned_from():
    learned, kept = ({e.words for e in voices.lines(each)} for each in (False, True))
    assert kept and not learned & kept

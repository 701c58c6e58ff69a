"""The lines of talk at home, and their marks."""

import random

import pytest

from assistant import places
from assistant.dialogue import routing
from assistant.dialogue.moves import Awaited, Context
from assistant.training import route_examples, voices


def test_marks_divide_a_line_wherever_they_stand():
    chance = random.Random(0)
    for _ in range(200):
        parts = [tuple(chance.choices(("a", "bb", "7"), k=chance.randint(0, 3))) for _ in range(5)]
        lead, before, stored, after, tail = map(" ".join, parts)
        line = voices.parsed("remark", f"{{{lead}}} {before} [{stored}] {after} {{{tail}}}")
        assert line == voices.Line("remark", parts[0], tuple(parts[1:4]), parts[4])


@pytest.mark.parametrize("text", ["put {oh} milk on", "put [milk on", "{[milk]} please"])
def test_marks_out_of_place_are_refused(text):
    with pytest.raises(ValueError, match="out of place"):
        voices.parsed("notebook/add", text)


def test_a_conversation_gives_each_turn_what_it_followed():
    block = """due | | This is your reminder to eat. Have you got that?
reminders/done | had it | Good.
facts | {it's <peru> on now} what's the capital of ... | Of where?
remark | oh look a robin
continue | peru | Lima.
notebook/add | i need [tea] and some [jam]"""
    done, cut, remark, rest, add = voices.turns(block)
    assert done.context.awaited is Awaited.OFFER and not done.context.request
    assert cut.is_cut and cut.named == ("peru",)
    assert remark.context == rest.context == Context(Awaited.HOLE, cut.request, ("of", "where"))
    assert add.context == Context(Awaited.NOTHING, (*cut.request, "peru"), ("lima",))
    assert add.stored == (("tea",), ("jam",))


def test_every_label_is_a_route_that_ships():
    routes, _ = routing.shipped(places.SHIPPED / "models")
    assert {route_examples.route_of(each) for each in voices.everything()} <= {*routes}


def test_nothing_that_is_kept_for_tuning_is_learned_from():
    for source in (voices.lines, voices.conversations):
        assert source(True) and {*source(True)}.isdisjoint(source(False))

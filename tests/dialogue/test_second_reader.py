"""The larger encoder, and Hearout without it."""

import numpy as np
import pytest
from homes import actions_at

from assistant import models
from assistant.dialogue import mpnet, second_reader
from assistant.dialogue.reply import Turn
from assistant.dialogue.state import State

CALL = "I've fallen and I can't get up"


def test_the_converted_encoder_agrees_with_the_published_one():
    """These cosines are those of transformers, with the whole weights."""
    texts = ("she has hurt her leg", "her ankle is injured", "put milk on the shopping list")
    first, alike, other = map(mpnet.Encoder().encode, texts)
    assert (first @ alike, first @ other) == pytest.approx((0.826, 0.085), abs=0.05)


def test_a_long_turn_is_read_by_its_end():
    encoder = mpnet.Encoder()
    assert np.allclose(*(encoder.encode(f"{each} {'and so on ' * 40}") for each in "ab"))


def test_it_knows_every_route_that_ships(starter_actions):
    opinion = second_reader.SecondReader(models.folder(models.Part.SECOND)).opinion(CALL)
    routes = starter_actions.engine.dialogue.router.routes(State().asking(CALL))
    assert opinion.routes.keys() == routes.chances.keys()
    assert max(opinion.routes, key=opinion.routes.get) == "help/call"


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_call_is_heard_though_the_encoder_is_missing_or_damaged(home, caplog, is_damaged):
    (home / "downloads").unlink()
    if is_damaged:
        mpnet.DOWNLOAD.folder.mkdir(parents=True)
    assert "can't get up, phone" in actions_at(home).respond(Turn(CALL), {}).reply.text
    assert ("going on without the second reader" in caplog.text) == is_damaged
    assert mpnet.DOWNLOAD.is_ready == is_damaged

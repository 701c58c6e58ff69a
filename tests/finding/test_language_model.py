"""The converted model, and the scoring of many endings in one pass."""

import pytest
from homes import at_home

from assistant.english.language_model import LanguageModel


@pytest.fixture(scope="module")
def model(empty_home):
    return at_home(empty_home, LanguageModel)


def test_endings_scored_together_do_not_see_one_another(model):
    read = model.opening("The capital of the United States is")
    endings = [" Washington, D.C.", " Washington State", " a city", " Timbuktu and Paris"]
    together = model.log_chances(endings, read)
    alone = [model.log_chances([each], read)[0] for each in endings]
    assert together == pytest.approx(alone, abs=1.0)  # eight bits, scaled by what is read together
    assert max(together) == together[0] and min(together) == together[-1]


def test_it_finishes_a_line(model):
    read = model.opening("France: Paris\nItaly: Rome\nArgentina:")
    assert model.lines(read, 3)[0] == "Buenos Aires"


def test_what_a_person_types_is_never_a_special_token(model):
    assert len(model.tokens("<|endoftext|>")) > 1

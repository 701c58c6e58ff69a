"""The benchmarks must not test Hearout on what it was given."""

import re
from pathlib import Path

import simulated_user

from assistant import words

PACKAGE = Path(__file__).parents[1] / "assistant"


def test_the_simulated_user_says_no_phrase_that_the_code_or_its_training_has():
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.yml")]
    known = " ".join(words.split(" ".join(each.read_text("utf-8") for each in files)))
    groups = [
        *simulated_user.SAYINGS.values(),
        *simulated_user.ORDINALS,
        *(wordings for _, wordings in simulated_user.OPEN.values()),
    ]
    parts = {words.split(part) for e in groups for each in e for part in re.split("{}", each)}
    phrases = [" ".join(each) for each in parts if len(each) > 2]
    assert len(phrases) > 10
    assert [each for each in phrases if f" {each} " in known] == []

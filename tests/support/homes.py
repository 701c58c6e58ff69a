"""Makes things as if Hearout's home were some folder, for fixtures that outlive one test."""

import pytest

from assistant.rasa.in_process import Actions
from assistant.settings import load_settings


def at_home(folder, make):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEAROUT_HOME", str(folder))
        return make()


def actions_at(folder, **changes):
    def make():
        actions = Actions(load_settings().changed(changes, "test"))
        assert actions.engine.knowledge.free
        return actions

    return at_home(folder, make)

"""Weighs the encoder's view of where words ran out with another model's."""

from collections.abc import Callable
from dataclasses import replace

from assistant.understanding.encoder import Beliefs
from assistant.understanding.sketch import Gap, Role
from assistant.words import Words

# The chance that the words did not run out, and that of each word to ask for the rest.
EndingModel = Callable[[Words], tuple[float, dict[str, float]]]
# Fitted on the cuts of the LC-QuAD questions that neither model saw, and on WikiWebQuestions dev.
_POWER, _ODDS_OF_A_CUT, _POWER_OF_WORDS = 1.3, 1.2, 0.3
_SURELY_WHOLE = 0.9995


def _normalised(weights: dict[str, float]) -> dict[str, float]:
    return {key: weight / sum(weights.values()) for key, weight in weights.items()}


def reconsidered(beliefs: Beliefs, second: EndingModel) -> Beliefs:
    gaps, asking = beliefs.heads["gap"], beliefs.heads["word"]
    # The other model has seen few questions that stop after a description.
    if gaps[Gap.NONE] > _SURELY_WHOLE or beliefs.role(Role.CLUE).max() > 0.5:
        return beliefs
    complete, theirs = second(beliefs.words)
    odds = _ODDS_OF_A_CUT * ((1 - complete) / complete) ** _POWER
    gaps = {gap: chance * (odds if Gap(gap).is_cut else 1) for gap, chance in gaps.items()}
    asking = {
        w: p ** (1 - _POWER_OF_WORDS) * theirs[w] ** _POWER_OF_WORDS for w, p in asking.items()
    }
    heads = beliefs.heads | {"gap": _normalised(gaps), "word": _normalised(asking)}
    return replace(beliefs, heads=heads)

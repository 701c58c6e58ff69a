"""What the ranker knows about a candidate."""

import math

import numpy as np

from assistant.inference import Floats
from assistant.knowledge.query import Form, Item, Period
from assistant.knowledge.source import Naming
from assistant.knowledge.values import Quantity, Time
from assistant.understanding.candidates import Candidate
from assistant.understanding.encoder import Beliefs
from assistant.understanding.mentions import Mention
from assistant.understanding.sketch import Act, Role, Shape

_CHOICES = ("shape", "first", "second", "kind", "period", "modifier", "measure", "form")


def _mention(mention: Mention | None, beliefs: Beliefs) -> list[float]:
    if mention is None:
        return [0.0] * 13
    match, span = mention.match, mention.span
    letters = len("".join(beliefs.words[span.start : span.end]))
    return [
        1.0,
        span.fit / 4,
        4 * (match.spelling - 1),
        4 * (match.sound - 1),
        mention.is_exact,
        match.naming is Naming.ALIAS,
        match.naming is Naming.PART,
        math.log1p(mention.profile.sitelinks) / 2 - 1.5,
        math.log1p(letters) - 2,
        mention.from_focus,
        0.0 if mention.recency is None else 1 / (1 + mention.recency),
        mention.profile.is_person,
        bool(mention.profile.classes),
    ]


def _expected_class(mention: Mention | None, beliefs: Beliefs) -> float:
    """How well the item's class suits the question: "who directed" expects a film."""
    if mention is None or not mention.profile.classes:
        return 0.0
    head = beliefs.heads["class"]
    chance = max(head.get(each, head["other"]) for each in mention.profile.classes)
    return math.log(chance + 1e-3) / 3 + 0.5


def _unexplained(candidate: Candidate, beliefs: Beliefs) -> list[float]:
    """How much of what sounded like a name, a kind or a value the candidate leaves out."""
    naming = beliefs.role(Role.NAME) + beliefs.role(Role.OTHER)
    for mention in (candidate.name, candidate.other):
        if mention:
            naming[mention.span.start : mention.span.end] = 0
    sketch = candidate.sketch
    valued = sketch.value is not None or isinstance(sketch.when, int)
    return [
        min(float(naming.sum()), 3.0),
        0.0 if sketch.kind else float(beliefs.role(Role.KIND).max()),
        0.0 if valued else float(beliefs.role(Role.VALUE).max()),
    ]


def features(candidates: list[Candidate], beliefs: Beliefs) -> Floats:
    """One row for each candidate."""
    best_prior = max(each.prior for each in candidates)
    best_merit = max((each.name.merit for each in candidates if each.name), default=0.0)
    best_first = math.log(float(beliefs.relation_chances["first"].max()))
    rows = []
    for each in candidates:
        sketch, answers = each.sketch, each.answers
        rows.append(
            [
                *(each.choices.get(choice, 0.0) / 3 for choice in _CHOICES),
                *(sketch.shape is shape for shape in Shape),
                *_mention(each.name, beliefs),
                *_mention(each.other, beliefs)[:8],
                *_unexplained(each, beliefs),
                _expected_class(each.name, beliefs),
                (each.prior - best_prior) / 4,
                (each.name.merit - best_merit) / 3 if each.name else 0.0,
                best_first,
                math.log(
                    beliefs.heads["act"][Act.QUESTION] + beliefs.heads["act"][Act.PHRASE] + 0.01
                ),
                bool(answers),
                math.log1p(len(answers)) / 2,
                any(isinstance(answer, Item) for answer in answers),
                any(isinstance(answer, Time | Quantity) for answer in answers),
                sketch.name in answers,
                bool(sketch.first and sketch.first.inverse),
                sketch.kind is not None,
                sketch.when is Period.NOW,
                len(answers) > 1 and beliefs.heads["period"][Period.NOW],
                sketch.when not in (None, Period.NOW),
                sketch.most is not None,
                sketch.comparison is not None,
                sketch.form is Form.COUNT,
            ]
        )
    return np.array(rows, dtype=np.float32)

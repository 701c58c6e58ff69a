"""The rivals of a question of fact as the dialogue sees them, and what tells them apart."""

from collections.abc import Iterator, Sequence

import numpy as np

from assistant.dialogue.readings import Facet, Readings
from assistant.dialogue.skill import Reading
from assistant.dialogue.state import Topic
from assistant.knowledge import traits
from assistant.logistic import Doubles
from assistant.skills.facts.assessment import Assessment, Meaning
from assistant.skills.facts.confidence import LEAST_CONFIDENCE
from assistant.skills.facts.rivals import Rival
from assistant.skills.facts.tags import Tags
from assistant.understanding import pointing
from assistant.words import Words

# The chance that someone who means a thing can answer each question about it. These are
# judgements, not measurements.
_CAN_SAY = {
    traits.Facet.FIELD: 0.97,
    traits.Facet.COUNTRY: 0.96,
    traits.Facet.STATE: 0.96,
    traits.Facet.PROVINCE: 0.9,
    traits.Facet.WRITER: 0.85,
    traits.Facet.PERFORMER: 0.85,
    traits.Facet.WORK: 0.85,
    traits.Facet.KIND: 0.8,
    traits.Facet.YEAR: 0.8,
    traits.Facet.COUNTY: 0.75,
    traits.Facet.DIRECTOR: 0.7,
    traits.Facet.ARTIST: 0.7,
    traits.Facet.REGION: 0.7,
    traits.Facet.NATION: 0.7,
}


def _rivals(among: Sequence[Reading]) -> list[Rival]:
    return [each.meaning.rival for each in among]


def _wants_examples(best: Rival) -> bool:
    """To "name a drama film", the graph's several senses of drama are one."""
    is_common_noun = any((each.profile.label or "").islower() for each in best.reading.mentions)
    return is_common_noun and any(link.relation.inverse for link in best.reading.query.links)


class Namesakes(Readings):
    """Unless `was_asked`, a server is spared the look-ups that only some replies need."""

    def __init__(self, assessment: Assessment, was_asked: bool) -> None:
        self._rivals = rivals = assessment.rivals
        super().__init__(
            Reading(
                Meaning(assessment, each),
                "",
                each.weight,
                None,
                each.key,
                bool(each.reading.answers),
            )
            for each in rivals.all
        )
        self._tags, self._is_brief = Tags(rivals), rivals.graph.is_rationed and not was_asked
        self.topics = (Topic(rivals.name),) if rivals.name else ()
        self.sureness = assessment.sureness
        is_likely = assessment.confidence >= LEAST_CONFIDENCE and any(e.has_answer for e in self)
        may_help = is_likely and len(self) > 1 and not _wants_examples(rivals.all[0])
        self.is_worth_asking = may_help and not assessment.left_over

    def worth(self, among: Sequence[Reading]) -> Doubles:
        answers = [each.reading.answers for each in _rivals(among)]
        agree = [[bool(one) and one == other for other in answers] for one in answers]
        return np.asarray(np.maximum(super().worth(among), agree))

    def tag(self, reading: Reading, among: Sequence[Reading], is_first: bool) -> str | None:
        tag = self._tags.tag(reading.meaning.rival, _rivals(among))
        return (tag.full if is_first else tag.short) if tag else None

    def facets(self, among: Sequence[Reading]) -> Iterator[Facet]:
        rivals = _rivals(among)
        values = {facet: [self._tags.value(each, facet) for each in rivals] for facet in _CAN_SAY}
        # Of a prize, the year means little until the field is known.
        if len(set(values[traits.Facet.FIELD]) - {None}) > 1:
            del values[traits.Facet.YEAR]
        for facet, each in values.items():
            if any(each):
                yield Facet(self._tags.question(facet, rivals), _CAN_SAY[facet], each)

    def pointed_to(self, said: Words, among: Sequence[Reading]) -> list[str]:
        rivals = self._rivals.briefly(self._rivals.all) if self._is_brief else self._rivals
        marks = (
            {each.key: rivals.marks[each.key] for each in among} if pointing.telling(said) else {}
        )
        return pointing.pointed_to(said, marks, rivals.graph) if marks else []

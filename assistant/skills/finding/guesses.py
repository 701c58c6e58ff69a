"""The candidates for what is sought, as guesses that the dialogue can offer and ask about."""

from collections.abc import Iterable, Iterator, Sequence

from assistant.dialogue.phrases import Phrases, beside
from assistant.dialogue.readings import Facet
from assistant.dialogue.searching import NO, YES, Guess, Guesses
from assistant.dialogue.skill import Reading
from assistant.dialogue.state import Option

PHRASES = Phrases(beside(__file__, "phrases"))
_CAN_ANSWER = 0.85  # a judgement


class Candidates(Guesses):
    def __init__(
        self,
        guesses: Iterable[Guess],
        is_name: bool,
        sex: str,
        way_out: Option | None,
        has_clue: bool,
    ) -> None:
        super().__init__(guesses)
        self.noun = PHRASES["nouns"]["name" if is_name else "word"]
        self.invitation = "" if has_clue else PHRASES["prompts"]["start"]
        self.way_out, self._who = way_out, PHRASES["who"][sex]

    def facets(self, among: Sequence[Reading]) -> Iterator[Facet]:
        known = [each.meaning.candidate.traits for each in among]
        for trait, question in PHRASES["questions"].items():
            if any(each.get(trait) for each in known):
                values = [(YES if each[trait] else NO) if trait in each else None for each in known]
                yield Facet(question.format(who=self._who), _CAN_ANSWER, values, trait)

"""Generated turns that make a new request, or leave the one in hand alone."""

from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.moves import Context, Move
from assistant.english.tagger import Task
from assistant.training.exchange import Exchange, Said, marked
from assistant.training.scenes import Scenes
from assistant.words import Words

_WORDLESS = {Move.AGREE: 3, Move.REFUSE: 3, Move.FORGET: 3.5, Move.WAIT: 4, Move.CANCEL: 4,
             Move.REPEAT: 3, Move.RECALL: 2, Move.SLOWER: 1.2, Move.FASTER: 0.9, Move.RETRY: 0.6,
             Move.SOURCE: 1, Move.MORE: 1}  # fmt: skip
_SUBJECTS = frozenset({"i", "we", "my", "our", "she", "he", "they", "his", "her"})
# A sentence with one of these may be some other move, or a request.
_DOUBTFUL = frozenset(
    {"you", "want", "need", "know", "remember", "forgot", "think", "mean", "hear", "understand"}
)


class Openings(Scenes):
    def _question(self) -> Words:
        requests, made = self._requests, self._requests.made
        makers: dict[Callable[[], Words], float] = {
            lambda: requests.with_a_slot().words: 5,
            lambda: requests.peoples().words: 4,
            lambda: requests.example(made.follow_up, made.lacking).words: 1.5,
            lambda: requests.example(requests.describer.in_question).words: 0.8,
            lambda: requests.fact().with_slot(requests.joined_name()).words: 0.6,
        }
        return self._one_of(makers)()

    def _fragment(self) -> Words:
        request = self._requests.with_a_slot()
        if request.slot.start > 1 and self._by_luck(0.7):
            return request.words[: request.slot.start]
        cut = self._requests.hesitation.cut(self._requests.example(self._requests.made.fact))
        return cut.words if cut else self._fragment()

    def _unprompted(self) -> Words:
        """Words that are a request by themselves, but would be something else after a prompt."""
        requests = self._requests
        salad = [self._chance.choice(requests.peoples().words or ("so",)) for _ in range(5)]
        described = requests.describer.alone()
        makers: dict[Callable[[], Words], float] = {
            lambda: requests.made.fact().words: 3,
            lambda: requests.filler("NAME"): 2,
            lambda: requests.about_a_word([Task.FIND]).filler: 1,
            lambda: described.words if described and "the" in described.words[:3] else (): 1,
            lambda: tuple(salad): 1,
        }
        return self._one_of(makers)()

    def _asking(self) -> Exchange:
        context, luck = self._any_context(none=8), self._chance.random()
        if luck < 0.14:
            said = self._chance.choice(self._chat) if luck < 0.08 else self._plain("needs")
            return Exchange(context, marked(said, Said.KEPT), Move.ASK, is_complete=True)
        if luck < 0.22:
            return Exchange(Context(), marked(self._unprompted(), Said.KEPT), Move.ASK)
        if luck < 0.36:
            turn = self._framed("trailing", self._fragment(), 0.7)
            return Exchange(context, turn, Move.ASK, is_complete=False)
        if luck < 0.46:
            hesitation = self._requests.hesitation
            example = hesitation.stumbled(self._requests.example(self._requests.made.fact))
            example = hesitation.framed(example) if self._by_luck(0.5) else example
            return Exchange(context, marked(example.words, Said.KEPT), Move.ASK, is_complete=True)
        key = "instead" if context.request and self._by_luck(0.6) else "lead_in"
        return Exchange(
            context, self._framed(key, self._question(), 0.72), Move.ASK, None, None, True
        )

    def _told(self) -> Exchange:
        """A question at the end of a story."""
        made, is_naming = self._requests.made, self._by_luck(0.5)
        own = [self._say("own") for _ in range(self._one_of({0: 2, 1: 3, 2: 1, 3: 0.3}))]
        parts = [*own, self._say("naming" if is_naming else "own")]
        self._chance.shuffle(parts)
        story = [
            each
            for part in parts
            for each in (*part, ("and", Said.DROPPED))[: len(part) + self._by_luck(0.3)]
        ]
        link = self._say("links") if self._by_luck(0.65) else ()
        is_whole = self._by_luck(0.8)
        asked = self._requests.with_a_slot().words if is_whole else self._fragment()
        if is_naming and is_whole and self._by_luck(0.7):
            pointing = self._requests.example(made.follow_up).words
            asked = self._plain("pointing") if self._by_luck(0.25) else pointing
        turn = (*story, *link, *marked(asked, Said.KEPT))
        if is_whole and self._by_luck(0.08):
            turn = (*marked(asked, Said.KEPT), *parts[0])
        return Exchange(self._any_context(none=9, hole=1), turn, Move.ASK, is_complete=is_whole)

    def _two(self) -> Exchange:
        requests, made = self._requests, self._requests.made
        if self._by_luck(0.35):
            first = self._plain("several", NEW=requests.filler("COUNTRY"))
            second = requests.filler("COUNTRY")
        else:
            first, second = requests.fact().words, requests.example(made.fact, made.follow_up).words
        joint = ("and", "also")[: 1 + self._by_luck(0.15)]
        lead = self._plain("wondering") if self._by_luck(0.25) else ()
        turn = (
            *marked(lead, Said.EITHER),
            *marked(first, Said.KEPT),
            *marked((*joint, *second), Said.LATER),
        )
        return Exchange(self._any_context(none=9), turn, Move.ASK, is_complete=True)

    def _statement(self) -> Exchange:
        """One of the dictionary's examples, for the sake of their many words and shapes."""
        while (said := self._chance.choice(self._requests.sentences))[
            0
        ] not in _SUBJECTS or _DOUBTFUL & {*said}:
            pass
        context = self._any_context(none=5, hole=0, choice=0, offer=0, answer=2)
        return Exchange(context, marked(said, Said.DROPPED), Move.REMARK)

    def _cut_short(self) -> Exchange | None:
        made = self._requests.made
        cut = self._requests.hesitation.cut(
            self._requests.example(made.fact, made.form, made.from_property)
        )
        if not cut:
            return None
        return Exchange(
            Context(),
            marked(cut.words, Said.KEPT),
            Move.ASK,
            None,
            None,
            False,
            cut.extra.get("word"),
        )

    def _leaning(self) -> Exchange:
        """A new question that leans on the last: "and his father?", "spell that", "capacity?"."""
        request = self._requests.with_a_slot()
        key = self._one_of({"leaning": 3, "leaning_word": 1, "pointing": 0.5})
        request = (
            self._requests.about_a_word()
            if key == "leaning_word" and self._by_luck(0.6)
            else request
        )
        turn = self._say(
            key, NEW=self._requests.label() if self._by_luck(0.6) else self._plain("relative")
        )
        turn = marked(self._plain(key), Said.KEPT) if key == "pointing" else turn
        return Exchange(self._answered(request), turn, Move.ASK, is_complete=True)

    def _remark(self) -> Exchange:
        key = self._one_of(
            {"own": 4, "naming": 2.6, "reacting": 2.4, "interrupting": 1.2, "broadcast": 1}
        )
        if self._by_luck(0.15):
            return self._statement()
        # After "Of who?", a remark that names somebody may well be giving the name.
        weights: dict[str, float] = {
            "reacting": {"none": 0.3, "answer": 9.0, "hole": 0.0},
            "interrupting": {"hole": 9.0},
            "naming": {"none": 5.0, "hole": 0.0, "choice": 0.0, "offer": 0.0},
        }.get(key, {"none": 5, "hole": 1.5})
        turn = self._say(key) + (self._say("own") if self._by_luck(0.1) else ())
        return Exchange(self._any_context(**weights), turn, Move.REMARK)

    def _wordless(self) -> Exchange:
        if self._by_luck(0.03):
            return Exchange(self._any_context(), self._say("hum"), Move.HESITATE)
        move = self._one_of(_WORDLESS)
        weights: dict[str, float] = {
            Move.AGREE: {"offer": 12.0},
            Move.REFUSE: {"offer": 8.0, "choice": 4.0},
            Move.FORGET: {"hole": 9.0, "choice": 4.0, "answer": 0.5, "none": 0.3},
            Move.WAIT: {"hole": 7.0},
            Move.RETRY: {"fault": 15.0},
            Move.SOURCE: {"answer": 30.0},
            Move.MORE: {"answer": 30.0},
        }.get(move, {})
        context, turn = self._any_context(**weights), self._say(move)
        if move is Move.WAIT and self._by_luck(0.1):
            turn = self._say("trailing", NEW=())
        elif self._by_luck(0.08):
            turn += self._say(move)
        elif self._by_luck(0.12):
            reason = self._say("reasons")
            turn = (*turn, *reason) if self._by_luck(0.7) else (*reason, *turn)
        return self._unless_a_word(Exchange(context, turn, move))

    def _unless_a_word(self, exchange: Exchange) -> Exchange:
        """After "Which word?", one word by itself is that word."""
        if exchange.context.prompt[-2:] != ("which", "word") or len(exchange.turn) > 1:
            return exchange
        return Exchange(
            exchange.context, marked(exchange.words, Said.KEPT), Move.CONTINUE, range(0)
        )

    def _cancelled_late(self) -> Exchange:
        pause = self._say("filler") if self._by_luck(0.6) else ()
        turn = (*marked(self._fragment(), Said.DROPPED), *pause, *self._say("cancel"))
        return Exchange(self._any_context(none=12), turn, Move.CANCEL)

    def _real(self, exchange: Exchange) -> Exchange:
        if exchange.context.request:
            return exchange
        weights = {"choice": 1000.0} if exchange.move is Move.CHOOSE else {}
        return self._unless_a_word(replace(exchange, context=self._any_context(**weights)))

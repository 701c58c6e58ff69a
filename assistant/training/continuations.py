"""Generated turns whose words go into the request in hand, or choose what it means."""

from collections.abc import Iterator
from dataclasses import replace

from assistant import words
from assistant.dialogue.moves import Awaited, Context, Move, Place
from assistant.training.exchange import Exchange, Marked, Said, marked
from assistant.training.requests import Request
from assistant.training.scenes import Scenes
from assistant.understanding.sketch import Role
from assistant.words import Words

_BY_PLACE = [each for each in Place if each is not Place.WORDS]
_AFTER_A_QUESTION_WORD = frozenset({"year", "date", "day", "city", "town", "country", "many"})
_LINKS = frozenset({"in", "of", "for", "by", "from", "on", "at", "to", "with", "and"})


def _telling(request: Request) -> range | None:
    """The one word, apart from its name, that says what a question asks."""
    places = [
        place
        for place, word in enumerate(request.words)
        if place not in request.slot and word not in words.FUNCTION_WORDS | words.OPENERS
    ]
    return range(places[0], places[0] + 1) if len(places) == 1 else None


class Continuations(Scenes):
    def _any_hole(self) -> Context:
        while not (made := self._chance.choice([self._slot, self._stood_in, self._went_on])()):
            pass
        return made.context

    def _given(self, filler: Words, key: str = "fill") -> Marked:
        turn = self._framed(key, filler, 0.42, WRONG=self._filler("NAME"))
        if filler[1:] and turn[0][0] == filler[0] and self._by_luck(0.06):
            return ((filler[0], Said.DROPPED), *turn)  # "Clement, Clement Attlee"
        return (*turn, *self._say("reasons")) if self._by_luck(0.05) else turn

    def _filled(self) -> Exchange:
        whole, context = self._cut()
        filler, old, luck = whole.filler, range(0), self._chance.random()
        if context.prompt[-2:] == ("which", "word"):
            filler = self._plain("plain_word") if luck < 0.2 else filler
            turn = self._given(filler, "fill_word" if self._by_luck(0.6) else "fill")
        elif luck < 0.15:
            # The speaker goes back a few words, and perhaps on to the end.
            again = context.request[max(1, len(context.request) - self._chance.randint(1, 4)) :]
            turn = (
                *marked(again, Said.EITHER),
                *marked(whole.words[whole.slot.start :], Said.KEPT),
            )
        elif luck < 0.3:
            turn = marked(whole.words[whole.slot.start :], Said.KEPT)
        else:
            filler = self._requests.wordy_name() if luck < 0.42 else filler
            turn = self._given(("the", *filler) if luck > 0.92 else filler)
        if self._by_luck(0.05):
            spoken = (*context.request, *self._plain("stray"))
            old, context = (
                range(len(context.request), len(spoken)),
                replace(context, request=spoken),
            )
        return Exchange(context, turn, Move.CONTINUE, old)

    def _went_on(self) -> Exchange | None:
        """The rest of a request that was cut anywhere, or that seemed whole."""
        requests = self._requests
        whole = self._one_of({requests.with_a_slot: 3, requests.peoples: 1})()
        places = [i for i, word in enumerate(whole.words) if i > 2 and word in _LINKS - {"and"}]
        luck, end = self._chance.random(), self._chance.randint(1, max(1, len(whole.words) - 1))
        if luck < 0.1:
            more = ("in", *self._filler(self._chance.choice(["YEAR", "PLACE", "COUNTRY"])))
            context = self._answered(requests.fact())
            return Exchange(context, marked(more, Said.KEPT), Move.CONTINUE, range(0))
        end = places[-1] if luck < 0.3 and places else whole.slot.stop if luck < 0.55 else end
        fragment, rest = replace(whole, words=whole.words[:end]), whole.words[end:]
        if not (fragment.words and rest) or rest[0] in words.OPENERS:
            return None
        context = self._prompted(fragment, "go_on")
        if rest[0] in _LINKS or end == whole.slot.stop:
            context = self._answered(fragment) if self._by_luck(0.5) else context
        elif end in whole.slot[1:] and self._by_luck(0.6):
            context = self._context(Awaited.OFFER, "offer", whole)
            context = replace(context, request=fragment.words)
        turn = self._framed("fill", rest, 0.8, WRONG=self._filler("NAME"))
        return Exchange(context, turn, Move.CONTINUE, range(0))

    def _with_stand_in(self) -> tuple[Request, Context, range]:
        """A question whose name is a pronoun, a kind, misheard, or was never spoken."""
        whole, key = (
            self._requests.fact(),
            self._one_of({"stand_in": 4, "pronoun": 3, "other_name": 1, "unspoken": 3}),
        )
        if key == "unspoken":
            lacking = self._requests.example(self._requests.made.lacking)
            return whole, self._context(Awaited.HOLE, key, Request(lacking.words)), range(0)
        if key == "other_name":
            asked = whole.with_slot(whole.other())
            return whole, self._context(Awaited.HOLE, key, asked), asked.slot
        if whole.words[whole.slot.start - 1] == "the":
            whole = replace(whole, slot=range(whole.slot.start - 1, whole.slot.stop))
        asked = whole.with_slot(self._plain("stand_in" if key == "stand_in" else "pronoun_said"))
        context = self._context(Awaited.HOLE, "pronoun", asked)
        if key == "stand_in" and self._by_luck(0.8):
            context = replace(context, prompt=("which", asked.filler[-1]))
        elif self._by_luck(0.3):
            context = self._context(Awaited.HOLE, "echo", asked)
        return whole, context, asked.slot

    def _stood_in(self) -> Exchange:
        whole, context, old = self._with_stand_in()
        link = (self._chance.choice(["of", "in"]),) if not old and self._by_luck(0.25) else ()
        turn = self._given((*link, *whole.filler))
        if not old and self._by_luck(0.1):
            turn = (
                *marked(("the", "one"), Said.DROPPED),
                *marked(("in", *whole.filler), Said.KEPT),
            )
        return Exchange(context, turn, Move.CONTINUE, old)

    def _slot(self) -> Exchange:
        """Another bot's prompt, and a value."""
        line = self._chance.choice(self._speaker.lines["slots"])
        request, prompt, *values = map(words.split, line.split(";"))
        context = Context(Awaited.HOLE, request if self._by_luck(0.7) else (), prompt)
        value = self._chance.choice(values)
        if self._by_luck(0.3):
            value = self._chance.choice([self._requests.command().filler, self._filler("NAME")])
        return Exchange(context, self._given(value), Move.CONTINUE, range(0))

    def _description(self) -> Words:
        key = self._one_of({"person": 3, "place": 2, "work": 2, "thing": 2, "graph": 7})
        if self._by_luck(0.12):
            *name, last = self._filler("NAME") or ("smith",)
            noun = self._plain("relative") if self._by_luck(0.7) else self._requests.label()
            return (*name, f"{last}s", *noun)
        if key != "graph":
            return self._plain(f"{key}_clues")
        made = self._requests.describer.alone()
        pairs = zip(made.words, made.roles, strict=True) if made else ()
        return tuple(word for word, role in pairs if role is not Role.DROP)

    def _clue(self) -> Exchange | None:
        _, context, old = self._with_stand_in()
        if self._by_luck(0.7):
            (_, context), old = self._cut(), range(0)
        clue = self._description()
        if old and self._by_luck(0.2):
            clue = clue[2:] if clue[2:3] in (("who",), ("that",), ("whose",), ("in",)) else clue
        elif len(clue) > 4 and self._by_luck(0.05):
            clue = clue[:-1]
        if not clue or context.awaited is Awaited.NOTHING:
            return None
        return Exchange(context, self._framed("describe", clue, 0.7), Move.DESCRIBE, old)

    def _followed(self) -> Exchange | None:
        request, luck = self._requests.with_a_slot(), self._chance.random()
        if luck < 0.56:
            new = request.other()
            new = ("the", *new) if self._by_luck(0.08) else new
            turn = self._framed("follow", new, 0.05)
            turn = self._say("and", NEW=new) if luck < 0.1 else turn
            tail = ("in", *self._filler(self._chance.choice(["UNIT", "YEAR"]))) * self._by_luck(
                0.08
            )
            request = replace(request, words=request.words + tail)
            return Exchange(self._answered(request), turn, Move.FOLLOW, request.slot)
        if luck < 0.62:
            request = self._requests.fact()
            dated = ("in", *self._filler("YEAR")) if self._by_luck(0.5) else ()
            old = range(len(request.words), len(request.words) + len(dated))
            context = self._answered(replace(request, words=request.words + dated))
            return Exchange(context, self._say("dated"), Move.FOLLOW, old)
        if luck < 0.84:
            request = self._requests.of(self._requests.example(self._requests.made.fact))
            key = self._one_of({"follow_where": 2, "follow_when": 2, "follow_who": 0.7})
            length = 1 + (not _AFTER_A_QUESTION_WORD.isdisjoint(request.words[1:2]))
            is_asked = request.words[0] in words.OPENERS
            exchange = Exchange(self._answered(request), self._say(key), Move.FOLLOW, range(length))
            return exchange if is_asked else None
        name = self._filler("NAME")
        asked = self._plain("measure", NEW=name)
        unit = ("in", *self._plain("unit")) if self._by_luck(0.25) else ()
        context = Context(Awaited.NOTHING, asked + unit, self._plain("measured", NEW=name))
        if self._by_luck(0.35):
            new = ("the",) * self._by_luck(0.5) + self._filler("PLACE")
            turn = (
                self._framed("follow", new, 0.0)
                if self._by_luck(0.6)
                else self._say("and", NEW=new)
            )
            return Exchange(context, turn, Move.FOLLOW, range(len(asked) - len(name), len(asked)))
        old = range(len(asked), len(asked + unit))
        return Exchange(context, self._say("follow_unit"), Move.FOLLOW, old)

    def _corrected(self) -> Exchange | None:
        request, luck = self._requests.with_a_slot(), self._chance.random()
        context = self._answered(request)
        if luck < 0.25:
            request = self._requests.fact()
            return next(self._reworded(request), None)
        if luck < 0.4:
            context = self._context(Awaited.OFFER, "offer", request.with_slot(request.other()))
            context = replace(context, request=request.words)
        elif luck < 0.47:
            context = self._context(Awaited.CHOICE, "options", request)
        elif luck < 0.52:
            cut = replace(request, words=request.words[: request.slot.stop])
            context = self._context(Awaited.HOLE, "go_on", cut)
        new = self._description() if self._by_luck(0.05) else request.other()
        new = ("the", *new) if self._by_luck(0.06) else new
        key = "correct_offer" if luck < 0.34 else "correct"
        turn = self._say(key, NEW=new, OLD=request.filler)
        return Exchange(context, turn, Move.CORRECT, request.slot) if new else None

    def _reworded(self, request: Request) -> Iterator[Exchange]:
        """Another word for what is asked, from a question that has one in a like place."""
        place = _telling(request)
        for other in (self._requests.fact() for _ in range(12 if place else 0)):
            theirs = _telling(other)
            if (
                place
                and theirs
                and (place.start < request.slot.start) == (theirs.start < other.slot.start)
            ):
                old, new = request.words[place.start], other.words[theirs.start]
                key = self._one_of({"correct_word": 5, "correct": 3, "follow": 2})
                move = Move.FOLLOW if key == "follow" else Move.CORRECT
                turn = self._say(key, NEW=(new,), OLD=(old,))
                yield Exchange(self._answered(request), turn, move, place)

    def _chosen(self) -> Exchange:
        request, luck = self._requests.with_a_slot(), self._chance.random()
        context = self._context(Awaited.CHOICE, "options", request)
        if self._by_luck(0.28):
            offered = self._context(Awaited.OFFER, "offer", request)
            context = offered if self._by_luck(0.2) else self._answered(request)
        if luck < 0.42:
            place = self._chance.choice(_BY_PLACE)
            return Exchange(context, self._say(place), Move.CHOOSE, range(0), place)
        feature = self._plain("feature") if self._by_luck(0.85) else self._requests.word()
        if context.awaited is not Awaited.CHOICE:
            turn = self._say("choose_again", NEW=feature, OLD=request.filler)
        elif luck < 0.47:
            turn = self._say("ruling_out", NEW=feature)
        elif luck > 0.94:
            turn = marked((*request.filler, *("in",)[: self._by_luck(0.5)], *feature), Said.KEPT)
        else:
            turn = self._framed(
                self._one_of({"choose": 3, "fill": 1}), feature, 0.3, WRONG=self._filler("PLACE")
            )
        return Exchange(context, turn, Move.CHOOSE, range(0), Place.WORDS)

    def _after_answer(self) -> Exchange:
        request = self._requests.fact()
        if self._by_luck(0.3):
            while request.words[:2] != ("how", "many") and self._by_luck(0.97):
                request = self._requests.fact()
            context = self._context(
                Awaited.NOTHING, self._one_of({"counted": 3, "listed": 1}), request
            )
            return Exchange(context, self._say("list"), Move.MORE)
        move = self._one_of({Move.DISPUTE: 3, Move.SOURCE: 1, Move.MORE: 1})
        turn = self._say(move)
        if move is Move.DISPUTE and self._by_luck(0.3):
            turn = self._say(self._one_of({"dispute": 1, "flatly": 1})) + self._say("instead_of_it")
        return Exchange(self._context(Awaited.NOTHING, "answer", request), turn, move)

"""Takes the turns that are about English: new questions, their missing words, and choices."""

import functools
from dataclasses import replace
from pathlib import Path

from assistant import words
from assistant.dialogue import choices, choosing, joining, social, splicing
from assistant.dialogue.clarifying import MOST_IN_A_ROW
from assistant.dialogue.english.from_posts import SAME_QUESTION, FromPosts
from assistant.dialogue.english.replies import Choice, Said, say, unknown
from assistant.dialogue.english.working import Worker
from assistant.dialogue.phrases import PHRASES, phrase, sentence
from assistant.dialogue.reply import Kind, Memory, Outcome, Reply, Turn
from assistant.english.router import Request, Router, Task
from assistant.english.sources import Sources
from assistant.errors import NotReadyError
from assistant.understanding.reading import Hearing
from assistant.understanding.sketch import Act
from assistant.words import Words

_POINTING = (("it",), ("that",), ("this",), ("that", "one"), ("that", "word"), ("this", "word"))
# "What's the plural?" asks about the last word, but "what's the plural of" has run out.
_WHOLE_WITHOUT_WORD = {"opposite", "plural", "singular", "tense", "meaning", "spelling", "sentence"}
_OF_WORDINGS = (Task.FIND, Task.WITHIN, Task.EITHER, Task.CHECK, Task.USAGE, Task.NONE)
# After "Of which word?" anything else is the word, "yes" and "no" included.
_NOT_WORDS = joining.NEVER_NAMES - {Act.YES, Act.NO}
_NEW_MATTER = (*joining.QUESTION_MATTER, Act.REQUEST)
_LEAST_FIT, _PER_SHARE, _LONGEST_REPLY = 0.2, 0.4, 10


def _is_new_question(hearing: Hearing) -> bool:
    return hearing.act is Act.QUESTION and len(hearing.words) > 2 and hearing.opens_a_question


class English:
    """Holds no conversation's state. `memory.is_english` says whose the question in hand is."""

    def __init__(self, models: Path, sources: Sources, turn_cost: float) -> None:
        self.router, self._sources, self._turn_cost = Router(models), sources, turn_cost
        self._posts = FromPosts(sources, models)
        self._worker = Worker(sources, self._posts)
        self._work = functools.lru_cache(maxsize=16)(self._worker.work)

    def joined(self, turn: Turn, hearing: Hearing, memory: Memory) -> Request | None:
        """The question about English that the turn asks or finishes, by the router alone."""
        spoken, earlier = words.split(turn.text), words.split(memory.question or "")
        is_correction = hearing.act is Act.SWAP and words.QUESTION_WORDS.isdisjoint(spoken)
        if is_correction and not (memory.is_english and memory.is_open):
            return None  # "no, I meant Newton" asks for no meaning
        alone = self.router.read(spoken)
        is_cut = memory.is_open and not memory.asked and not memory.options
        is_belated = memory.is_english and self.router.read(earlier).lacks_word
        # "The thing you boil water in" is a question by itself only if none is waiting for it.
        stands_alone = alone.is_english and alone.word != spoken and not alone.lacks_word
        goes_on = earlier and (is_cut or is_belated or turn.resumes) and hearing.words
        if goes_on and not stands_alone and not _is_new_question(hearing):
            both = self.router.read(splicing.overlap(earlier, spoken))
            is_added = not set(hearing.words).isdisjoint((*both.word, *both.other, *both.hint))
            is_wanted = hearing.act in _NEW_MATTER or (is_belated and hearing.act not in _NOT_WORDS)
            if both.is_english and is_wanted and (is_added or is_cut):
                return both
            if alone.task is Task.FIND and is_cut and not memory.is_english:
                return Request(both.words, Task.WITHIN, 1.0, alone.word)
        return _pointed(alone, memory) if alone.is_english else None

    def take(self, turn: Turn, hearing: Hearing, memory: Memory) -> Memory | Outcome | None:
        """The memory with a question in hand, or a reply; None if the turn is not for it."""
        if memory.is_english and (chosen := self._chosen(turn, hearing, memory)):
            return chosen
        if request := self.joined(turn, hearing, memory):
            taken = _with(memory, request)
            if request.task is not Task.KIND or self._knows(request):
                return taken
        if not memory.is_english:
            return None
        before = self._request(memory)
        if hearing.act is Act.SWAP and before.word and not memory.is_open:
            new = tuple(each for each in hearing.words if each not in words.FUNCTION_WORDS)
            return _with(memory, _reworded(before, new[new[:1] == ("same",) :])) if new else None
        if hearing.act is Act.MORE and memory.unsaid:
            return Reply(Kind.ANSWER, memory.unsaid[0]), replace(memory, unsaid=memory.unsaid[1:])
        if hearing.act is Act.FORGOT and memory.is_open and memory.prompts < social.MOST_PROMPTS:
            return social.invite(memory, "describe_word")
        is_talk = hearing.words and hearing.act not in _NEW_MATTER
        return social.to_act(hearing.act, memory) if is_talk else None

    def from_posts(self, memory: Memory, is_last_resort: bool) -> Memory | None:
        """A question that was routed to the graph, if a post asks it too."""
        try:
            near = self._posts.nearest(" ".join(words.split(memory.question or "")))
        except NotReadyError:
            return None
        is_asked = near and (is_last_resort or near[0].likeness >= SAME_QUESTION)
        return replace(memory.afresh(memory.question or ""), is_english=True) if is_asked else None

    def _knows(self, request: Request) -> bool:
        """Until the dictionary is ready, the graph says what a thing is."""
        try:
            senses = self._sources.dictionary.senses(self._worker.entry(request.word))
        except NotReadyError:
            return False
        return request.lacks_word or any(
            e.synset.part == "n" and not e.synset.is_name for e in senses
        )

    def _request(self, memory: Memory) -> Request:
        request = self.router.read(words.split(memory.question or ""))
        if memory.clue:
            return Request(request.words, Task.WITHIN, 1.0, words.split(memory.clue))
        return _pointed(request, memory)

    def _offers(self, request: Request) -> list[str] | None:
        """Words to put in place of a description, or of a word that is in no dictionary."""
        if request.task is Task.WITHIN:
            return [each.word for each in self._worker.described(request.word, nouns_only=True)]
        entry = self._worker.entry(request.word)
        if request.task in _OF_WORDINGS or self._worker.is_known(entry):
            return None
        if len(request.word) > 2 and self.router.read(request.word).task is Task.FIND:
            return [each.word for each in self._worker.described(request.word)]
        near = self._sources.dictionary.nearest(entry)
        is_phrase = len(request.word) > 1 and all(map(self._worker.is_known, request.word))
        return [near] if near and not is_phrase else None

    def _choice(self, memory: Memory) -> Choice | Said:
        request = self._request(memory)
        result = self._work(request)
        if isinstance(result, Choice) and request.hint and memory.left is None:
            return result.among(self._fitting(request.hint, result) or None)
        return result.among(memory.left) if isinstance(result, Choice) else result

    def _fitting(self, spoken: Words, choice: Choice) -> list[str]:
        """The rival that some words point to, if any."""
        telling = [each for each in spoken if each not in words.FUNCTION_WORDS] or spoken
        vectors = self._sources.embedder.embed(
            [" ".join(telling), *(r.about for r in choice.rivals)]
        )
        total = sum(each.weight for each in choice.rivals)
        fits = {
            each.key: fit
            + 0.25 * bool({*telling} & {*words.split(each.tag)})
            + _PER_SHARE * each.weight / total
            for each, fit in zip(choice.rivals, (vectors[1:] @ vectors[0]).tolist(), strict=True)
        }
        best = max(fits, key=fits.__getitem__)
        return [best] if fits[best] >= _LEAST_FIT else []

    def _chosen(self, turn: Turn, hearing: Hearing, memory: Memory) -> Memory | Outcome | None:
        """A reply to a clarifying question or an offer, or "no, the other one" after an answer."""
        is_asking, spoken = memory.is_open and bool(memory.asked), words.split(turn.text)
        if not (is_asking or memory.given) or hearing.act in choosing.NEVER_CHOOSING:
            return None
        alone = self.router.read(spoken)
        is_described = alone.task is Task.FIND and spoken[0] not in words.OPENERS
        if (
            not hearing.words
            or _is_new_question(hearing)
            or (alone.is_english and not is_described)
        ):
            return None
        request = self._request(memory)
        if is_asking and self._offers(request):
            return self._offer_taken(request, hearing, memory)
        if not isinstance(whole := self._work(request), Choice):
            return None
        left = whole.among(memory.left if is_asking else None)
        keys = [each.key for each in left.rivals]
        if not is_asking:
            keys = [key for key in keys if key != memory.given]
        if hearing.act in choosing.BY_ACT:
            chosen = choosing.by_act(hearing, memory, keys, keys)
        elif is_asking or {"not", "one", "the", "as"} & {*spoken}:
            fitting = (
                self._fitting(spoken, whole.among(keys)) if len(spoken) < _LONGEST_REPLY else []
            )
            chosen = choosing.Chosen(fitting or keys, not fitting) if fitting or is_asking else None
        else:
            return None
        if not chosen:
            return None
        if not chosen.keys:
            return Reply(Kind.UNKNOWN, phrase("clarify", "no_such")), memory.closed()
        refused = memory.refused if is_asking else [*memory.refused, memory.given or ""]
        return replace(memory, left=chosen.keys, is_guess=chosen.is_guess, refused=refused)

    def _offer_taken(self, request: Request, hearing: Hearing, memory: Memory) -> Memory | Outcome:
        offered = memory.options
        if hearing.act in choosing.BY_ACT:
            chosen = choosing.by_act(hearing, memory, offered, offered)
            word = words.split(chosen.keys[0]) if chosen and chosen.keys else ()
        else:
            said = hearing.words
            word = next(
                (each for each in map(words.split, offered) if words.find(said, each)), said
            )
        if not word:
            lacking = _with(memory, _reworded(request, ()))
            return social.invite(
                replace(lacking, is_english=request.task is not Task.WITHIN), "describe_word"
            )
        if request.task is Task.WITHIN:
            # The question goes back to the graph, with the noun in place.
            article = request.word[:1] if request.word[0] in ("a", "an", "the") else ()
            return memory.afresh(" ".join(_reworded(request, (*article, *word)).words))
        return _with(memory, _reworded(request, word))

    def asking(self, memory: Memory) -> Outcome | None:
        """A prompt, an offer or a question, if the question in hand cannot be answered yet."""
        request = self._request(memory)
        if request.is_english and (request.lacks_word or request.complete < 0.5):
            prompt = Reply(Kind.REPAIR, _prompt(request), sureness=0.6)
            return social.let_go(memory) or (prompt, memory.prompted())
        if request.word in _POINTING[:3] and request.task is not Task.SPELL:
            lacking = _with(memory, _reworded(request, ()))
            return Reply(Kind.REPAIR, say("which_word")), lacking.prompted()
        if (offers := self._offers(request)) is not None:
            return self._offer(request, offers, memory)
        choice = self._choice(memory)
        if isinstance(choice, Said) or memory.is_guess or len(memory.asked) >= MOST_IN_A_ROW:
            return None
        question = choice.question(self._turn_cost)
        if question and choice.is_of_posts:
            question = self._posts.question(" ".join(request.words), choice, memory.asked)
        return question.put(memory) if question else None

    def reply(self, memory: Memory) -> Outcome:
        if asking := self.asking(memory):
            return asking
        if isinstance(result := self._choice(memory), Said):
            return _remembered(result, replace(memory, given=None))
        said = result.best.say()
        said = replace(said, reply=social.owning_up(said.reply, memory))
        return _remembered(said, replace(memory, given=result.best.key))

    def _offer(self, request: Request, offers: list[str], memory: Memory) -> Outcome:
        if not offers:
            return _remembered(unknown("no_such_word"), memory)
        if request.task is Task.SPELL and len(offers) == 1:
            # The reply says the word, and whoever asks could not have typed it rightly.
            return self.reply(_with(memory, _reworded(request, words.split(offers[0]))))
        listed = PHRASES["clarify"]["options"][len(offers) - 1].format(*offers)
        text = sentence(phrase("repair", "confirm", name=listed))
        kind = Kind.CONFIRM if len(offers) == 1 else Kind.CLARIFY
        reply = Reply(kind, text, sureness=0.5, choices=choices.by_place(offers))
        return reply, replace(memory, asked=[text], options=offers, is_open=True, prompts=1)


def _pointed(request: Request, memory: Memory) -> Request:
    """With the last word spoken of in place of "it", or where a whole question has none."""
    is_whole = request.complete >= 0.5 or not _WHOLE_WITHOUT_WORD.isdisjoint(request.words[-1:])
    points = request.word in _POINTING or (request.lacks_word and not request.word and is_whole)
    if memory.word and points:
        return replace(request, word=words.split(memory.word), complete=1.0)
    return request


def _with(memory: Memory, request: Request) -> Memory:
    text = " ".join(request.words)
    clue = " ".join(request.word) if request.task is Task.WITHIN and request.word else None
    grew = len(request.words) > len(words.split(memory.question or "")) or not memory.is_open
    return replace(
        memory.afresh(text), is_english=True, clue=clue, prompts=memory.prompts * (not grew)
    )


def _reworded(request: Request, word: Words) -> Request:
    """With another word in place of the one asked about; with none, cut off where that stood."""
    start, end = words.find(request.words, request.word) or (len(request.words),) * 2
    rest = request.words[end:] if word else ()
    return replace(request, words=(*request.words[:start], *word, *rest), word=word)


def _prompt(request: Request) -> str:
    last = request.words[-1]
    is_wording = request.task in _OF_WORDINGS
    if not request.lacks_word or (is_wording and last not in ("for", "or", "say", "call")):
        return phrase("repair", "go_on")
    if is_wording or request.task is Task.KIND:
        return sentence(phrase("repair", "echo", echo=last, word="what"))
    can_echo = last in PHRASES["english"]["echoed"]
    return sentence(say("echo_word", echo=last)) if can_echo else say("which_word")


def _remembered(said: Said, memory: Memory) -> Outcome:
    after = replace(memory.closed(), word=said.word, unsaid=said.more, source=said.source)
    return said.reply, after

"""Puts the reply to a prompt, or a correction, into a request about a timer or a reminder."""

from collections.abc import Mapping

from assistant import words
from assistant.dialogue.moves import Move
from assistant.inflection import getAllLemmas
from assistant.skills.everyday import WITH_WORDS
from assistant.skills.reminders.asked import Asked
from assistant.skills.reminders.phrases import PHRASES
from assistant.spoken import amending, numbers, times, tokens
from assistant.spoken.cursor import Cursor
from assistant.spoken.vocabulary import LENGTHS

_OF_LENGTHS = ("timer", "later", "sooner", "snooze")
_PROMPTS, _LINKS = PHRASES["asking"], ("to", "about", "that")


def _as_length(asked: Asked, text: str) -> str:
    """A bare "twenty" is in the unit that was said before, or else in minutes."""
    said = tokens.words_of(tokens.read(text))
    telling = tuple(each for each in said if each not in amending.AMENDING - {"one", "a", "and"})
    cursor = Cursor(telling, telling[:1] == ("and",))
    if numbers.number(cursor) is None or not cursor.is_over:
        return text
    return f"{' '.join(telling)} {next((w for w in asked.words if w in LENGTHS), 'minutes')}"


def _with_subject(asked: Asked, text: str) -> str:
    """The request is said afresh, since its own frame may have no place for what it is about."""
    said = tokens.read(text)
    if found := words.find(tokens.words_of(said), ("remind", "me")):
        said = said[found[1] :] or said
    first, second = (*tokens.words_of(said), "")[:2]
    is_task = first in getAllLemmas(first).get("VERB", ()) and second not in words.AUXILIARIES
    is_fact = first in ("i", "im", "ive", "its") or words.AUXILIARIES & {*tokens.words_of(said)}
    link = "" if first in _LINKS else "to" if is_task else "that" if is_fact else "about"
    whens = (tokens.as_typed(asked.said[e.places.start : e.places.stop]) for e in asked.used)
    worded = (each.replace("for ", "at ", 1) if asked.when.clock else each for each in whens)
    return " ".join(filter(None, ("remind me", *worded, link, tokens.as_typed(said))))


def amended(
    asked: Asked, prompt: str | None, text: str, move: Move, feasts: Mapping[str, str]
) -> str | None:
    """`prompt` is that of the request's hole, if it has one."""
    intent, said = asked.fit.intent, words.split(text)
    if intent in ("done", "had") or not said:
        return None
    longer = f"{tokens.as_typed(asked.said)} {text}"
    if said[0] == "and" and asked.lengths and intent in _OF_LENGTHS:
        # "Ten minutes", and then "and a half".
        whole = tokens.words_of(tokens.read(longer))
        if range(asked.lengths[-1][0].places.start, len(whole)) in (
            e.places for e in times.mentions(whole, feasts)
        ):
            return longer
    given = _as_length(asked, text) if intent in _OF_LENGTHS else text
    if value := amending.value_in(given, feasts):
        wording, old = value[0], asked.used
        if intent == "change" and not old:
            wording = f"to {wording.removeprefix('at ')}"
        if intent in ("later", "sooner", "change"):
            old = old[-1:]
        if prompt == _PROMPTS["how_long"] and asked.words[-1] != "for":
            wording = f"for {wording.removeprefix('for ')}"
        return amending.with_value(asked.said, old, wording, value[1])
    if move not in WITH_WORDS or said[0] in words.QUESTION_WORDS:
        return None
    if prompt == _PROMPTS["about_what"]:
        return _with_subject(asked, text)
    is_which = prompt and prompt.endswith(_PROMPTS["which"].rpartition(". ")[2])
    return f"{tokens.as_typed(asked.said)} about {text}" if is_which else None

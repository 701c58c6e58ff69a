"""Reads a reply to a clarifying question, or a correction of an answer, as a choice of rivals."""

from dataclasses import dataclass

from assistant import words
from assistant.dialogue.reply import Memory
from assistant.dialogue.rivals import Rivals
from assistant.understanding import pointing
from assistant.understanding.reading import Hearing
from assistant.understanding.sketch import Act, Choice, Role
from assistant.words import Words

_PLACES = {Choice.FIRST: 0, Choice.SECOND: 1, Choice.THIRD: 2, Choice.LAST: -1}
_WHICH, _THEM = {"who", "what", "which", "name", "list"}, {"they", "them", "their", "those", "ones"}
BY_ACT = (Act.CHOOSE, Act.YES, Act.NO, Act.FORGOT)
NEVER_CHOOSING = (Act.CANCEL, Act.WAIT, Act.REPEAT, Act.SOURCE, Act.SLOWER, Act.FASTER, Act.THANK,
                  Act.BYE, Act.MORE)  # fmt: skip


@dataclass(frozen=True)
class Chosen:
    """The rivals that remain; none if the words meant one that is not among them."""

    keys: list[str]
    is_guess: bool = False


def choose(spoken: Words, hearing: Hearing, memory: Memory, rivals: Rivals) -> Chosen | None:
    """None if the words are about something else."""
    left = rivals.among(memory.left if memory.is_open else None)
    named = _named(memory)
    if hearing.act in BY_ACT:
        answerable = [each.key for each in left if each.reading.answers]
        return by_act(hearing, memory, [each.key for each in left], answerable)
    # Cleaning takes "not the film" for a false start.
    said = spoken if "not" in spoken else hearing.words
    if not (pointing.telling(said) and (memory.is_open or _revises(spoken, hearing, rivals))):
        return None
    marks = {each.key: rivals.marks[each.key] for each in left}
    if not memory.is_open and memory.given in pointing.pointed_to(said, marks, rivals.graph):
        # It fits the one just given, so it is no correction of that.
        return Chosen([memory.given]) if memory.given and _is_nameless(hearing) else None
    # "No, the one in Ohio" is not the one just named, however well that fits too.
    refuses = spoken[0] == "no" and len(named) == 1
    others = {key: mark for key, mark in marks.items() if not (refuses and key in named)}
    found = pointing.pointed_to(said, others, rivals.graph)
    is_about_them = memory.is_open or {"one", "ones"} & set(spoken)
    return Chosen(found) if found or is_about_them else None


def _named(memory: Memory) -> list[str]:
    return memory.options if memory.is_open else [memory.given or ""]


def by_act(
    hearing: Hearing, memory: Memory, keys: list[str], answerable: list[str]
) -> Chosen | None:
    """For a reply that names nothing: "yes", "neither", "the second one", "I don't know"."""
    choice = Choice(hearing.beliefs.best("choice")) if hearing.act is Act.CHOOSE else None
    named = _named(memory)
    if hearing.act is Act.NO or choice is Choice.OTHER:
        refused = named[:1] if choice else named
        refused = refused if memory.is_open else [*refused, *memory.refused]
        others = [key for key in answerable if key not in refused]
        if not (others or choice or memory.is_open):
            return None
        return Chosen(others) if refused else Chosen(keys, is_guess=True)
    if choice in _PLACES and _PLACES[choice] < len(memory.options):
        return Chosen([memory.options[_PLACES[choice]]] if memory.options else [])
    if not memory.is_open:
        return None
    if hearing.act is Act.YES and len(named) == 1:
        return Chosen(named)
    return Chosen([]) if choice in _PLACES else Chosen(keys, is_guess=True)


def from_list(hearing: Hearing, memory: Memory) -> list[str]:
    """The item that "the second one" means, of those that an answer listed."""
    is_pointing = hearing.act is Act.CHOOSE and not memory.is_open
    place = _PLACES.get(Choice(hearing.beliefs.best("choice"))) if is_pointing else None
    return [] if place is None else memory.listed[place:][:1]


def asks_for_the_list(hearing: Hearing) -> bool:
    """ "Who were they?" """
    said = set(hearing.words)
    is_bare = said <= words.FUNCTION_WORDS | _WHICH | _THEM | {"names", "called"}
    return is_bare and bool(said & _WHICH and said & _THEM) and hearing.words[-1] != "from"


def _is_nameless(hearing: Hearing) -> bool:
    return bool(hearing.beliefs.role(Role.NAME).max() < 0.5)


def _revises(spoken: Words, hearing: Hearing, rivals: Rivals) -> bool:
    """After an answer, "and Texas?" is a new subject, but "no, Texas" is another Paris."""
    if hearing.act not in (Act.SWAP, Act.PHRASE):
        return False
    repeats_name = words.find(spoken, words.split(rivals.name))
    if repeats_name and spoken[: repeats_name[0]][-1:] == ("not",) and "in" not in spoken:
        return False  # "not Brazil, Argentina" refuses the name itself
    return bool(
        _is_nameless(hearing) or repeats_name or {"no", "not", "one", "meant", "mean"} & set(spoken)
    )

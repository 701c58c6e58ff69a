"""Whether a turn has the form of a question or of a statement, whatever it is about."""

from itertools import dropwhile

from assistant import words
from assistant.dialogue.splicing import clauses
from assistant.words import Words

_LEADS = words.FILLERS.union(words.NOES, words.split("oh ooh well so and but now then right yes"))
_SUBJECTS = frozenset(words.split("i you we they he she it that there this"))
_CONTRACTED = frozenset(words.split("im ive ill id weve hes shes its thats theres theyre theyve"))
_FINITE = words.AUXILIARIES.union(words.split("am can could will would shall should"))
_ASKING = words.QUESTION_WORDS | {"why", "whens", "whove", "hows", "whys"}
_WHOLE = frozenset(words.split("who whos whove whats wheres whens hows whys"))
_OPEN_TO_NOUNS = frozenset(words.split("is are was were does did has"))
_WISHING = frozenset(
    words.split("want need like love fancy wish wonder wondering know remember remind tell please")
)
_SHORTEST, _FURTHEST_VERB = 3, 3  # a tag, such as "is it", asks nothing


def _openings(text: str) -> list[Words]:
    return [tuple(dropwhile(_LEADS.__contains__, words.split(each))) for each in clauses(text)]


def _is_a_question(said: Words) -> bool:
    if len(said) < _SHORTEST:
        return False
    first, second = said[:2]
    if first in _ASKING:
        is_no_question = second in _SUBJECTS | _CONTRACTED | words.ARTICLES  # "when I was small"
        has_a_verb = not _FINITE.isdisjoint(said[1 : 1 + _FURTHEST_VERB])
        return first in _WHOLE or (has_a_verb and not is_no_question)
    # "Do it now" and "have the lot" are orders.
    is_an_order = first in ("do", "have") and second not in ("i", "you", "we", "they")
    is_inverted = second in _SUBJECTS or (first in _OPEN_TO_NOUNS and second in ("my", "the"))
    return first in _FINITE and is_inverted and not is_an_order


def asks(text: str) -> bool:
    return any(map(_is_a_question, _openings(text)))


def only_states(text: str) -> bool:
    """Whether it tells of somebody or something, with no question and no wish in it."""
    said, openings = words.split(text), _openings(text)
    subjects = _CONTRACTED | _SUBJECTS - {"you"}
    has_a_subject = any(each[_SHORTEST:] and each[0] in subjects for each in openings)
    return has_a_subject and not (asks(text) or "?" in text or (_ASKING | _WISHING) & {*said})

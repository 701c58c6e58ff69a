"""The words that ask for a hole, echoing the speaker: "Of who?", "Painted what?"."""

from assistant.dialogue.phrases import PHRASES, phrase, sentence
from assistant.knowledge import spelling
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Gap
from assistant.words import Words

_ARTICLES = ("the", "a", "an")
_AUXILIARIES = frozenset({"is", "was", "are", "were", "do", "does", "did", "has", "have"})


def wanted_kind(understanding: Understanding) -> str | None:
    """ "country", if the name that was never spoken is likely to be one."""
    if understanding.hearing.gap is not Gap.UNSPOKEN or understanding.name:
        return None
    for kind, classes in PHRASES["repair"]["kinds"].items():
        if sum(understanding.classes.get(each, 0.0) for each in classes) > 0.3:
            return str(kind)
    return None


def prompt(understanding: Understanding, label: str | None = None) -> str:
    """`label` is the name that a description was found to stand for."""
    said, gap = understanding.hearing.words, understanding.hearing.gap
    word, name = understanding.missing or "what", understanding.name
    if understanding.kind:
        return sentence(phrase("repair", "which_one", kind=" ".join(understanding.kind)))
    if gap is Gap.UNSPOKEN and (pronoun := " ".join(name)) in PRONOUNS:
        return sentence(phrase("repair", "pronoun", word="who" if PRONOUNS[pronoun] else "what"))
    if kind := wanted_kind(understanding):
        return sentence(phrase("repair", "which", echo="of", kind=kind))
    if gap is Gap.UNSPOKEN:
        return sentence(phrase("repair", "echo", echo="of", word=word))
    if gap is Gap.OPEN and name and said[-len(name) :] == name and name[0] not in PRONOUNS:
        return sentence(phrase("repair", "go_on_after", name=label or spelling.written(name)))
    if gap is Gap.OPEN and said[-1] not in _ARTICLES:
        return phrase("repair", "go_on")
    if word == "when":
        word = phrase("repair", "which_year")
    return echo(said, word, keeps_article=gap is Gap.OPEN)


def echo(said: Words, word: str, keeps_article: bool = False) -> str:
    # "Painted the" is echoed as "Painted what?", but "what is the" as "The what?".
    if not keeps_article and said[1:] and said[-1] in _ARTICLES and said[-2] not in _AUXILIARIES:
        said = said[:-1]
    # "Was who?" is no help, but "When was who?" is.
    last = " ".join(said[-3:] if said[-1] in _AUXILIARIES else said[-1:])
    if last.startswith("who "):
        return phrase("repair", "go_on")
    return sentence(phrase("repair", "echo", echo=last, word=word))

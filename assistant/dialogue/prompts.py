"""The words that ask for a hole, echoing the speaker: "Of who?", "Painted what?"."""

from assistant.dialogue.phrases import phrase, sentence
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Item
from assistant.understanding.mentions import PRONOUNS
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Gap

_ARTICLES = ("the", "a", "an")
_AUXILIARIES = frozenset({"is", "was", "are", "were", "do", "does", "did", "has", "have"})


def prompt(understanding: Understanding, graph: Graph) -> str:
    said, gap = understanding.hearing.words, understanding.hearing.gap
    word = understanding.missing or "what"
    if (pronoun := " ".join(understanding.name)) in PRONOUNS:
        return sentence(phrase("repair", "pronoun", word="who" if PRONOUNS[pronoun] else "what"))
    if gap is Gap.UNSPOKEN:
        if word != "who" and understanding.missing_class:
            kind = Item(understanding.missing_class)
            if label := graph.profiles([kind])[kind].label:
                return sentence(phrase("repair", "which", echo="of", kind=label))
        return sentence(phrase("repair", "echo", echo="of", word=word))
    if gap is Gap.OPEN and said[-1] not in _ARTICLES:
        return phrase("repair", "go_on")
    while gap is not Gap.OPEN and len(said) > 1 and said[-1] in _ARTICLES:
        said = said[:-1]
    # "Was who?" is no help, but "When was who?" is.
    echo = " ".join(said[-3:] if said[-1] in _AUXILIARIES else said[-1:])
    if word == "when":
        return sentence(phrase("repair", "which", echo=echo, kind=phrase("repair", "year")))
    return sentence(phrase("repair", "echo", echo=echo, word=word))

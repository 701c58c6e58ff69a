"""Which names are the household's own, and so are never looked up."""

import functools
from collections.abc import Callable, Collection, Iterable
from itertools import pairwise

from assistant import words
from assistant.household.notebook import Notebook
from assistant.inflection import getAllLemmas
from assistant.skills.notebook.recalling import TITLES
from assistant.spoken import tokens
from assistant.spoken.frames import frequency
from assistant.spoken.vocabulary import EMPTY, MONTHS, WEEKDAYS
from assistant.words import Words

_OF_THE_FAMOUS = frozenset(words.split("king queen prince princess saint st pope sir dame lord"))
_KNOWN, _RARE = 1e-6, 1e-5
_BEFORE_A_THING = frozenset(words.split("in at on the from near"))


def _is_a_word(word: str) -> bool:
    return word in words.FUNCTION_WORDS or word in MONTHS or bool(getAllLemmas(word))


def _could_be_a_surname(word: str) -> bool:
    is_rare_noun = set(getAllLemmas(word)) == {"NOUN"} and frequency(word) < _RARE
    return is_rare_noun or not _is_a_word(word)


class PrivateNames:
    """`name_in` gives the words of a question that are a name, as far as the parser can tell."""

    def __init__(self, given_names: Collection[str], name_in: Callable[[Words], Words]) -> None:
        self._given_names, self._name_in = given_names, name_in
        self._within = functools.lru_cache(maxsize=8192)(self._names_within)

    def _names_within(self, text: str) -> frozenset[str]:
        """Of people, in a note."""
        found, lead = set(), ""
        for last, token in pairwise((tokens.Token("", ""), *tokens.split(text))):
            word = (
                token.word.removesuffix("s")
                if "'" in token.typed or "\u2019" in token.typed
                else token.word
            )
            is_capital = token.typed[0].isupper() and word not in WEEKDAYS | MONTHS
            is_name = (word in self._given_names or is_capital) and not _is_a_word(word)
            is_name |= word in self._given_names and is_capital and bool(last.word)
            # The "in" of "in Perth, Australia" leads up to both.
            is_more = is_capital and last.typed[:1].isupper() and lead in _BEFORE_A_THING
            lead = lead if is_more and "." not in last.gap else last.word
            if (is_name and lead not in _BEFORE_A_THING) or last.word in ("called", "named"):
                found.add(word)
        return frozenset(found - EMPTY)

    def among(self, notebook: Notebook, notes: Iterable[str], carer: str) -> frozenset[str]:
        names = [carer, *notebook.name, *(name for each in notebook.people for name in each.name)]
        texts = [
            *notes,
            *notebook.notes,
            *(note for each in notebook.people for note in each.notes),
        ]
        texts += [text for each in notebook.answers for text in (*each.ask, each.say)]
        named = frozenset(words.split(" ".join(names))) - TITLES - {"and", "the", "of"}
        return named.union(*map(self._within, texts))

    def mentioned(self, text: str, private: frozenset[str]) -> list[bool]:
        """For each of those names in the text, whether it is the household's own bearer of it."""
        said = tokens.split(text)
        plain = tokens.words_of(said)
        own = [i for i, word in enumerate(plain) if {word, word.removesuffix("s")} & private]
        if not own:
            return []
        name = self._name_in(words.split(text)) if plain[1:] else plain
        # The "will" of "who will win" is not Will.
        named = (i for i in own if plain[i] in name or not _is_a_word(plain[i]))
        return [not self._is_famous(said, place, name, private) for place in named]

    def has_a_name(self, text: str) -> bool:
        """Whether it names anybody or anywhere, as "the doctor" and "my keys" do not."""
        name = self._name_in(said) if (said := words.split(text)) else ()
        return any(
            each in self._given_names or not (_is_a_word(each) or each in EMPTY | {*WEEKDAYS})
            for each in name
        )

    def _is_famous(
        self, said: tokens.Tokens, place: int, name: Words, private: frozenset[str]
    ) -> bool:
        """Margaret may be the listener, but Margaret Thatcher is not."""
        word = said[place].word
        if word not in name or word not in private:
            return False
        before, after = (
            [e for e in each if e.word in name and e.word not in private]
            for each in (said[place - 1 : place], said[place + 1 : place + 2])
        )
        if any(each.word in _OF_THE_FAMOUS or each.word in self._given_names for each in before):
            return True
        is_surname = any(each.typed.istitle() or _could_be_a_surname(each.word) for each in after)
        # A name that the world does not know has no famous bearer.
        return is_surname and (word in self._given_names or frequency(word) > _KNOWN)

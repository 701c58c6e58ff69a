"""Checks a name against the clues, by what is known of its bearer."""

import re

from assistant import words
from assistant.finding.clues import Clues
from assistant.finding.dossiers import Dossier, years_in
from assistant.finding.ranking import Features
from assistant.words import Words

_SEX_OF = dict.fromkeys(words.split("he hes his him man chap fellow bloke king actor"), "man")
_SEX_OF |= dict.fromkeys(
    words.split("she shes her woman lady girl queen princess actress"), "woman"
)
_DECADES = words.split("twenties thirties forties fifties sixties seventies eighties nineties")
_IN_FIGURES = re.compile(r"(19)?([2-9])0s")
_LONGEST_LIFE, _MOST_SHARED, _MOST_NAMED = 95, 14, 3


def sex_in(said: Words) -> str:
    """By the first word that shows it, since a later one may be of a wife or husband."""
    return next((_SEX_OF[each] for each in said if each in _SEX_OF), "")


def _times(said: Words) -> list[range]:
    starts = [1920 + 10 * _DECADES.index(each) for each in said if each in _DECADES]
    starts += [1900 + 10 * int(found[2]) for e in said if (found := _IN_FIGURES.fullmatch(e))]
    years = years_in(" ".join(said))
    return [range(each - 1, each + 11) for each in starts] + [range(e - 3, e + 4) for e in years]


def _is_of_then(dossier: Dossier, time: range) -> bool:
    first, last = dossier.years[0], dossier.years[-1]
    if dossier.is_person and first == last:
        last += _LONGEST_LIFE
    return first < time.stop and time.start <= last


def checked(dossier: Dossier, clues: Clues) -> Features:
    own, sex = words.split(dossier.name), sex_in(clues.words)
    times = _times(clues.words) if dossier.years else []
    named = [
        each
        for each in dossier.facts
        if each != dossier.name and clues.has(each.removeprefix("The "))
    ]
    telling = [each for each in own if each in clues.telling]
    return {
        "shared": min(clues.shared_with(dossier.whole), _MOST_SHARED),
        "facts_named": min(len(named), _MOST_NAMED),
        "kind_named": any(map(clues.has, dossier.kinds)),
        "wrong_sex": bool(sex and dossier.sex and sex != dossier.sex),
        "not_a_person": bool(sex) and not dossier.is_person,
        "person_unasked": dossier.is_person and not sex and "who" not in clues.words,
        "wrong_time": any(not _is_of_then(dossier, each) for each in times),
        "right_time": any(year in each for each in times for year in dossier.years),
        "said": clues.has(dossier.name.removeprefix("The ")),
        "first_said": len(own) > 1 and own[0] in telling,
        "last_said": len(own) > 1 and own[-1] in telling,
        "other": not clues.shape.others.isdisjoint([" ".join(own), *telling]),
    }

"""A bare first name is never taken for somebody famous: it may be a husband's."""

import json
from pathlib import Path

from assistant import words
from assistant.dialogue.grammar import sentence
from assistant.dialogue.reply import Sureness
from assistant.dialogue.skill import Hole
from assistant.dialogue.state import Request
from assistant.knowledge.graph import Graph
from assistant.knowledge.query import Form
from assistant.knowledge.source import Naming
from assistant.skills.facts import offers
from assistant.skills.facts.ellipsis import proper_names
from assistant.skills.facts.interpreting import talked_of
from assistant.skills.facts.phrases import PHRASES, phrase
from assistant.understanding.mentions import Mention, is_beginning
from assistant.understanding.reading import Understanding
from assistant.understanding.sketch import Act, Role
from assistant.words import Words

FILE = "given_names.json"
_OWNING = frozenset({"my", "our"})
# In Wikipedias. A city such as Florence has this many, and the villages called Arthur do not.
_WELL_KNOWN, WORLD_FAMOUS = 50, 150
_ASKED_OF_PEOPLE = frozenset({"where", "wheres", "is", "has", "did", "was", "when", "whens"})


def load(folder: Path) -> frozenset[str]:
    return frozenset(json.loads((folder / FILE).read_bytes()))


def _is_beyond_doubt(mention: Mention, read: Understanding, request: Request) -> bool:
    if mention.is_settled or mention.item in talked_of(request) or read.description:
        return True
    is_thing = not mention.profile.is_person
    is_well_known = mention.profile.sitelinks >= _WELL_KNOWN and not mention.match.naming
    could_be_a_person = read.hearing.words[0] in _ASKED_OF_PEOPLE or "old" in read.hearing.words
    return is_thing and (is_well_known or not could_be_a_person or _is_claimed(mention, read))


def _is_claimed(mention: Mention, read: Understanding) -> bool:
    """To be another's value, as a capital is. No relative of the speaker's could be that."""
    query = read.readings[0].query
    is_forward = not any(each.relation.inverse for each in query.links)
    return query.form is Form.CHECK and is_forward and mention.item in query.among


def _begins_a_name(mention: Mention | None, said: Words) -> bool:
    """Of a person who is not known by that word alone, as Rembrandt is."""
    is_part = mention and mention.profile.is_person and mention.match.naming is Naming.PART
    return bool(mention and is_part and is_beginning(mention, said))


def _bare(read: Understanding, request: Request, given: frozenset[str]) -> int | None:
    """Where the words have a first name by itself."""
    said = read.hearing.words
    mentions = [each for best in read.readings[:1] for each in best.mentions if not each.from_focus]
    names = {(each.span.start, each.span.end): each for each in mentions}
    unlinked = read.name if read.missing or not (names or request.is_joined) else ()
    for place, word in enumerate(said):
        mention = names.get((place, place + 1))
        # The titles in "Queen Victoria" and "Pope Francis" begin names too, and so are in the list.
        has_title = any(each == "the" or each in given for each in said[:place][-1:])
        is_name = (mention or unlinked == (word,)) and not has_title
        if is_name and (_as_given(word, given) in given or _begins_a_name(mention, said)):
            return None if mention and _is_beyond_doubt(mention, read, request) else place
    return None


def _as_given(word: str, given: frozenset[str]) -> str:
    """Speech has no apostrophe to tell "Arthur's" by."""
    return word[:-1] if word not in given and word.removesuffix("s") in given else word


def is_personal(read: Understanding, request: Request, given: frozenset[str]) -> bool:
    """ "My Arthur", "Arthur, my husband" or "is my husband dead", but not "My Fair Lady"."""
    said, heard = request.words, read.hearing.words
    titles = {w for each in proper_names(read) for w in heard[each.span.start : each.span.end]}
    places = [i for i, word in enumerate(said) if word in _OWNING - titles]
    is_named = any(given.intersection(said[max(0, i - 1) : i + 3]) for i in places)
    naming = read.hearing.beliefs.role(Role.NAME)
    name = read.name or tuple(w for w, chance in zip(heard, naming, strict=True) if chance > 0.5)
    is_about = any({*name[:1]} & {*said[i : i + 2]} for i in places)
    is_asked = read.hearing.act is Act.QUESTION or not words.AUXILIARIES.isdisjoint(said[:1])
    return is_named or (is_about and is_asked)


def _known_by_it(mention: Mention, word: str) -> bool:
    """Newton and Elvis are first names. Such a person is offered, and still not assumed."""
    is_last = words.split(mention.profile.label or "")[-1:] == (word,)
    is_known = is_last or mention.match.naming is Naming.ALIAS
    return is_known and mention.profile.is_person and mention.profile.sitelinks >= WORLD_FAMOUS


def hole_in(
    read: Understanding, request: Request, given: frozenset[str], graph: Graph
) -> Hole | None:
    if (place := _bare(read, request, given)) is None:
        return None
    said = read.hearing.words
    name = _as_given(said[place], given)
    around = (" ".join(said[:place]), " ".join(said[place + 1 :]))
    famous = (m.item for best in read.readings[:1] for m in best.mentions if _known_by_it(m, name))
    return Hole(
        "who",
        prompt=sentence(phrase("repair", "first_name", name=name)),
        noun=PHRASES["repair"]["noun"],
        around=(f"{around[0]} {name}", around[1]),
        offers=tuple(offers.option(item, around, graph) for item in famous),
        sureness=Sureness.UNSURE,
    )

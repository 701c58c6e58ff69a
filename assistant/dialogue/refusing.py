"""Tells the no that stops a call for help from the no of "no, it hurts" and "it won't stop"."""

from itertools import pairwise, takewhile

from assistant import words
from assistant.dialogue import denying
from assistant.dialogue.routes import LEAST_CLAIM
from assistant.dialogue.routing import Router
from assistant.dialogue.state import Request

_LEADING = words.NOES | words.FILLERS | {"oh", "ooh", "well"}
_UNWANTED = frozenset(words.split("message need fuss bother trouble thanks thank"))
# Without a no, the words must be about the message, or about stopping it.
_OF_THE_OFFER = _UNWANTED.union(
    words.split("send text tell ring call phone disturb worry necessary want rather mind mean"),
    words.split("mistake alarm really now yet"),
)
_ENDING = frozenset(("stop", "cancel", "forget", "leave"))
_STOPPING = _ENDING.union(words.split("dont do not it that please"))
_TROUBLED, _FINE = ("chat/low", "chat/uneasy", "chat/ailing"), "help/fine"


def _urgency(text: str, router: Router) -> float:
    return max(each.urgency(text) for each in router.skills.values())


def is_plain_no(text: str, router: Router) -> bool:
    """In any doubt it is not, since a needless message does less harm than a lost one."""
    said = words.split(text)
    lead = tuple(takewhile(_LEADING.__contains__, said))
    rest = said[len(lead) :]
    if any(first in ("dont", "not") and second in _ENDING for first, second in pairwise(rest)):
        return False
    if _STOPPING.issuperset(rest):
        return bool(rest) or "oh" not in lead
    if not {"cant", "cannot"}.isdisjoint(rest):
        return False
    if any(first == "no" and second in _UNWANTED for first, second in pairwise(said)):
        return True
    chances = router.routes(Request(rest_text := " ".join(rest))).chances
    opposite = denying.affirmed(rest_text)
    if (_urgency(opposite, router) if opposite else chances.get(_FINE, 0.0)) >= LEAST_CLAIM:
        return True  # "I'm not hurt", or "I'm fine"
    trouble = max(_urgency(rest_text, router), sum(chances.get(each, 0.0) for each in _TROUBLED))
    is_declined = not (words.NOES.isdisjoint(lead) and _OF_THE_OFFER.isdisjoint(rest))
    return is_declined and trouble < LEAST_CLAIM

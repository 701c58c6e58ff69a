"""Reads a conversation that was stored with the slots of the first release."""

from collections.abc import Iterable, Mapping
from typing import Any

from assistant.dialogue.moves import Awaited
from assistant.dialogue.splicing import joined
from assistant.dialogue.state import SLOTS, Reason, State
from assistant.skills.facts.phrases import NAME as FACTS
from assistant.skills.words.phrases import NAME as WORDS

_NEW = frozenset(SLOTS) - {"slowness"}
_STARTING_OVER = ("restart", "session_started", "reset_slots")


def from_events(events: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """Rasa drops the slots that its domain no longer has, but keeps the events that set them."""
    slots: dict[str, Any] = {}
    for event in events:
        if event.get("event") in _STARTING_OVER:
            slots = {}
        elif event.get("event") == "slot":
            slots[event["name"]] = event["value"]
    return {} if _NEW & slots.keys() else slots


def state_of(slots: Mapping[str, Any]) -> State:
    is_old = bool({"question", "unanswered"} & slots.keys()) and not any(
        slots.get(name) for name in _NEW
    )
    return State.from_slots(_migrated({n: v for n, v in slots.items() if v}) if is_old else slots)


def _migrated(old: dict[str, Any]) -> dict[str, Any]:
    is_english, word = old.get("is_english"), old.get("word", "")
    talk = [{"key": each, "skill": FACTS} for each in old.get("topics", [])]
    talk = [{"label": word, "skill": WORDS}, *talk] if word else talk
    request = {
        "text": old.get("question", ""),
        "topics": talk,
        "skill": WORDS if is_english else FACTS,
        "clue": old.get("clue", ""),
        "settled": old.get("named", []),
        **{name: old.get(name, []) for name in ("refused", "asked", "left")},
    }
    reply, unsaid = old.get("last_reply"), old.get("unsaid", [])
    last = {
        "reply": reply,
        "answer": reply["text"] if reply and reply["answers"] else "",
        "given": old.get("given", ""),
        "listed": [{"key": each, "skill": FACTS} for each in old.get("listed", [])],
        "more": unsaid if is_english else [", ".join(unsaid) + "."] * bool(unsaid),
        "source": old.get("source", ""),
    }
    return {
        "request": request,
        "pending": _pending(old),
        "talk": talk,
        "last": last,
        "postponed": old.get("unanswered"),
        "slowness": old.get("slowness"),
    }


def _options(old: dict[str, Any]) -> list[dict[str, str]]:
    if "offered" in old:
        return [{"key": old["offered"]}]
    if "suggested" in old:
        # Only the prompt has the name: "Barack Obama?", or "That's all right. Is it Barack Obama?"
        name = old["last_reply"]["text"].rpartition("Is it ")[2].rstrip("?")
        return [{"key": old["suggested"], "label": name, "request": joined(old["question"], name)}]
    return [{"key": each} for each in old.get("options", []) if "asked" in old]


def _pending(old: dict[str, Any]) -> dict[str, Any] | None:
    if not old.get("is_open"):
        return None
    options, is_clarifying = _options(old), "asked" in old or "offered" in old
    awaited = (
        Awaited.CHOICE if old.get("last_reply", {}).get("choices") or options else Awaited.HOLE
    )
    return {
        "awaited": Awaited.OFFER if len(options) == 1 else awaited,
        "reason": Reason.AMBIGUOUS if is_clarifying else Reason.RAN_OUT,
        "options": options,
        "link": "of" if is_clarifying and awaited is Awaited.HOLE else "",
        "prompts": old.get("prompts", 0),
    }

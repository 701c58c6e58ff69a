"""Rules for the moves that are about the conversation itself."""

from dataclasses import replace

from assistant.dialogue.moves import Heard
from assistant.dialogue.phrases import phrase
from assistant.dialogue.reply import Kind, Reply, Sureness
from assistant.dialogue.rules.outcome import Ruling, Then, say
from assistant.dialogue.rules.wording import correcting, noting
from assistant.dialogue.state import Request, State

SLOWEST, FASTEST = 3, -2


def acknowledge(state: State, heard: Heard) -> Ruling:
    """Says "All right"."""
    return state, say("acknowledge")


def listen(state: State, heard: Heard) -> Ruling:
    """Says that it is listening."""
    return state, say("listening")


def wait(state: State, heard: Heard) -> Ruling:
    """Says "Take your time"."""
    return state, say("wait")


def reassure(state: State, heard: Heard) -> Ruling:
    """Says to ask again when it comes."""
    return state, say("forgot")


def note(state: State, heard: Heard) -> Ruling:
    """Says "I see", and notes what was named."""
    return noting(state, heard), say("remark", Sureness.PLAUSIBLE)


def drop(state: State, heard: Heard) -> Ruling:
    """Lets go of the request."""
    return replace(state.closed(), request=Request()), say("cancel")


def repeat(state: State, heard: Heard) -> Ruling:
    """Says the last prompt or answer again."""
    return state, state.last.reply or say("nothing_said")


def retry(state: State, heard: Heard) -> Ruling:
    """Takes the request again."""
    return correcting(state), Then.ROUTE if state.request.text else say("nothing_asked")


def recall(state: State, heard: Heard) -> Ruling:
    """Reads the request back."""
    reply = state.last.reply
    if not (state.request.text and reply):
        return state, say("nothing_asked")
    text = phrase("social", "recall", request=state.request.text.rstrip("?.… "), reply=reply.text)
    return state, replace(reply, text=text)


def _telling(state: State, text: str) -> Ruling:
    reply = Reply(Kind.ANSWER, text)
    return replace(state, last=replace(state.last, reply=reply, listed=())), reply


def tell_more(state: State, heard: Heard) -> Ruling:
    """Gives the rest of the answer, or more about its subject."""
    last = state.last
    if last.more:
        return _telling(replace(state, last=replace(last, more=last.more[1:])), last.more[0])
    return state, Then.ELABORATE if last.reply else say("nothing_said")


def cite(state: State, heard: Heard) -> Ruling:
    """Gives the source."""
    if not state.last.source:
        return state, say("no_source" if state.last.reply else "nothing_said")
    return _telling(state, state.last.source)


def stand_by(state: State, heard: Heard) -> Ruling:
    """Keeps its answer, kindly, with the source."""
    last = state.last
    if not last.answer:
        return state, say("no_answer_given")
    text = phrase("social", "dispute", answer=last.answer, source=last.source)
    return _telling(state, text.strip())


def slow_down(state: State, heard: Heard) -> Ruling:
    """Says the last thing again, more slowly."""
    again = state.last.reply.text if state.last.reply else ""
    reply = Reply(Kind.SOCIAL, f"{phrase('social', 'slower')} {again}".strip())
    return replace(state, slowness=min(state.slowness + 1, SLOWEST)), reply


def speed_up(state: State, heard: Heard) -> Ruling:
    """Speaks faster."""
    return replace(state, slowness=max(state.slowness - 1, FASTEST)), say("faster")

"""Replies to turns that ask no new question."""

from dataclasses import replace

from assistant.dialogue.answering import SPOKEN_AT_ONCE
from assistant.dialogue.phrases import PHRASES, agree, listed, phrase
from assistant.dialogue.reply import Kind, Memory, Outcome, Reply
from assistant.understanding.sketch import Act

MOST_PROMPTS = 2
_LETTING_GO = (Act.CANCEL, Act.FORGOT, Act.BYE)


def say(key: str) -> Reply:
    return Reply(Kind.SOCIAL, phrase("social", key))


def to_silence(memory: Memory) -> Outcome:
    """Asks for the rest once more, then lets go. A clarifying question is never asked twice."""
    may_ask = memory.is_open and memory.prompts < MOST_PROMPTS and not memory.asked
    if not (may_ask and memory.last_reply):
        return say("let_go"), memory.closed()
    asked = Reply.from_json(memory.last_reply)
    again = replace(asked, text=phrase("repair", "again", prompt=asked.text))
    return again, replace(memory, prompts=memory.prompts + 1)


def let_go(memory: Memory) -> Outcome | None:
    """In place of a third prompt."""
    is_enough = memory.is_open and memory.prompts >= MOST_PROMPTS
    return (say("let_go"), memory.closed()) if is_enough else None


def owning_up(reply: Reply, memory: Memory) -> Reply:
    """An answer for someone who could not say which they meant says that it is a guess."""
    text = phrase("clarify", "guess", answer=reply.text) if memory.is_guess else reply.text
    return replace(reply, text=text)


def invite(memory: Memory, key: str = "describe") -> Outcome:
    """Lets go of a name that will not come, but leaves the question open for a description."""
    return say(key), replace(memory, is_open=True, prompts=MOST_PROMPTS, suggested=None)


def not_placed(memory: Memory) -> Outcome:
    """For a description that fits nothing in the graph."""
    if memory.prompts >= MOST_PROMPTS:
        return Reply(Kind.UNKNOWN, phrase("unknown", "described"), sureness=0.2), memory.closed()
    return Reply(Kind.REPAIR, phrase("repair", "another_clue"), sureness=0.2), memory.prompted()


def to_act(act: Act, memory: Memory) -> Outcome:
    if act is Act.REPEAT:
        said = memory.last_reply
        return Reply.from_json(said) if said else say("nothing_said"), memory
    if act is Act.SOURCE:
        return Reply(Kind.ANSWER, memory.source) if memory.source else say("nothing_said"), memory
    if act is Act.MORE and memory.unsaid:
        names, rest = memory.unsaid[:SPOKEN_AT_ONCE], memory.unsaid[SPOKEN_AT_ONCE:]
        was_count = "COUNT(" in ((memory.last_reply or {}).get("sparql") or "")
        key = "first_few" if was_count else "more"
        text = agree(PHRASES["answer"][key], len(names) > 1).format(value=listed(names))
        return Reply(Kind.ANSWER, text), replace(memory, unsaid=rest, listed=[])
    if act is Act.MORE:
        return say("nothing_more" if memory.source else "nothing_said"), memory
    if act in (Act.SLOWER, Act.FASTER):
        step, again = (
            (1, (memory.last_reply or {}).get("text")) if act is Act.SLOWER else (-1, None)
        )
        reply = replace(say(act), text=" ".join(filter(None, [say(act).text, again])))
        return reply, replace(memory, slowness=min(max(memory.slowness + step, -2), 3))
    if act is Act.REQUEST:
        # A garbled question can sound like a request, so it is worth hearing again.
        return Reply(Kind.UNKNOWN, phrase("unknown", "request"), sureness=0.5), memory.closed()
    if act in _LETTING_GO:
        return say(act), memory.closed()
    if act in (Act.YES, Act.NO, Act.CHOOSE):
        return say("listening" if memory.is_open else "acknowledge"), memory
    return say(act), memory


def rephrase(memory: Memory) -> Outcome:
    """Differently the second time, and then it lets go."""
    if memory.prompts >= MOST_PROMPTS:
        return say("let_go"), memory.closed()
    reply = Reply(Kind.REPHRASE, PHRASES["rephrase"][memory.prompts], sureness=0.0)
    return reply, replace(memory.closed(), prompts=memory.prompts + 1)

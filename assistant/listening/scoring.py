"""Puts a hypothesis to the dialogue, to see how much sense it makes after what came before."""

from dataclasses import replace

from assistant import words
from assistant.dialogue import splicing
from assistant.dialogue.partials import Tracked
from assistant.dialogue.reply import Turn
from assistant.listening.assistant import Assistant
from assistant.listening.candidates import Candidate, Hearing
from assistant.listening.context import Context
from assistant.listening.prepared import Prepared
from assistant.speech import spelt
from assistant.speech.hypothesis import Hypothesis

# A fragment such as "of Jordan" can often be answered by itself, but is likelier the end of the
# turn before, so by itself it has no more merit than this.
_FRAGMENT_ALONE = 0.6


class Scorer:
    """For one pause. The turn `is_fragment` by the words that were first heard."""

    def __init__(self, assistant: Assistant, context: Context, is_fragment: bool) -> None:
        self._assistant, self._context, self._is_fragment = assistant, context, is_fragment
        self._notes: list[str] = []  # for the trace

    def track(self, heard: str) -> Tracked:
        turn = Turn(self._assistant.unprefixed(heard), self._context.resumes)
        return self._assistant.actions.track(turn, self._context.slots)

    def candidate(self, heard: Hypothesis, hearing: Hearing, is_strong: bool) -> Candidate:
        """Letters are taken for a name if the words make less sense as they stand."""
        found = []
        for text in filter(None, (heard.text or " ", spelt.joined(heard.text))):
            prepared = self.reply(text.strip(), hearing.is_whole)
            found.append(
                Candidate(prepared, hearing, heard.confidence, self._merit(prepared), is_strong)
            )
            self._notes.append(f"{'heard':<9} {found[-1].score:.2f} {text}")
            if prepared.reply.answers or prepared.is_kept:
                break
        return max(found, key=lambda each: (each.prepared.is_progress, each.merit))

    def reply(self, heard: str, is_whole: bool) -> Prepared:
        context = self._context
        turn, slots = Turn(self._assistant.unprefixed(heard), context.resumes), context.slots
        if context.earlier and is_whole:
            turn = Turn(" ".join(splicing.undoubled(words.split(turn.text))))
            slots = context.earlier.slots | {"slowness": slots.get("slowness", 0)}
        turn = replace(turn, is_overheard=self._assistant.may_overhear)
        return Prepared(heard, self._assistant.actions.respond(turn, slots), is_whole, self._notes)

    def _merit(self, prepared: Prepared) -> float:
        """How much sense the words made, from 0 to 1."""
        reply, context = prepared.reply, self._context
        if not context.earlier:
            return reply.sureness
        if prepared.is_whole:
            # Two turns heard as one have lost the new words if the reply is the same as before,
            # and the old ones if they are no longer than the question that was understood.
            is_new = reply.text != context.earlier.reply.text
            asked = context.state.request.words if context.state.request.asked else ()
            return reply.sureness * is_new * (len(words.split(prepared.heard)) > len(asked))
        is_alone = not prepared.response.state.request.is_joined
        is_early = context.resumes and context.state.pending.is_open
        is_doubted = self._is_fragment and (is_alone or is_early)
        return min(reply.sureness, _FRAGMENT_ALONE) if is_doubted else reply.sureness

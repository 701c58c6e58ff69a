"""Takes a turn: reads its move, applies the table, and has a skill do what is left."""

from collections.abc import Sequence
from dataclasses import replace

from assistant import words
from assistant.dialogue import mood, prompts, table, trace
from assistant.dialogue.concluding import announce, as_answer, as_reply, conclude, merged
from assistant.dialogue.deciding import Plan, Step, decide
from assistant.dialogue.hearing import hear
from assistant.dialogue.heeding import FILLING, Heeder
from assistant.dialogue.move_reader import MoveReader
from assistant.dialogue.moves import Awaited, Heard, Move
from assistant.dialogue.phrases import phrase
from assistant.dialogue.prompts import Outcome
from assistant.dialogue.readings import as_readings, sharing_most
from assistant.dialogue.reply import NOTHING, Kind, Reply, Sureness, Turn
from assistant.dialogue.routes import LEAST_CLAIM, Routes
from assistant.dialogue.routing import Router
from assistant.dialogue.rules.outcome import Then, say
from assistant.dialogue.rules.proposals import carry_out
from assistant.dialogue.rules.wording import noting
from assistant.dialogue.skill import RESCUE, Answer, Skill
from assistant.dialogue.state import Last, Request, State, Topic
from assistant.errors import HearoutError

MAX_WORDS, MAX_CHARACTERS = 150, 2000
_JUST_NAMED = 2  # an answer's subject and its value
_IF_NOBODYS = 0.3  # the chance at which a request that no skill takes is an aside or a remark
_NOBODYS = Answer(phrase("unknown", "request"), Kind.UNKNOWN, sureness=Sureness.PLAUSIBLE)

Next = tuple[State, Reply | Step]


def is_too_long(text: str) -> bool:
    said = words.split(text)
    return len(said) > MAX_WORDS or sum(map(len, said)) > MAX_CHARACTERS


def _keys(state: State) -> set[str]:
    return {each.key for each in state.talk[:_JUST_NAMED]}


def _after_aside(state: State, answer: Answer) -> State:
    """Its reply is the one to say again only if there is no other."""
    state = state if state.last.reply else replace(state, last=Last(as_reply(answer)))
    return state.closed() if answer.lets_go else state


def _guided(routes: Routes, state: State, failure: Answer | Reply) -> Outcome | None:
    if not (text := routes.guidance):
        return None
    answer = Answer(text, failure.kind, sureness=failure.sureness, is_of_some_help=True)
    return conclude(state, answer)


class Dialogue:
    """Holds no conversation's state: each call takes one and gives back the next."""

    def __init__(self, router: Router, reader: MoveReader, turn_cost: float) -> None:
        self.router, self.reader, self.turn_cost = router, reader, turn_cost
        self._skills, self.heeder = self.router.skills, Heeder(self.router, reader)

    def hear(self, turn: Turn, state: State) -> Heard:
        return self.heeder.heeded(turn, hear(self.reader, turn, state), state)

    def routes(self, turn: Turn, heard: Heard, before: State, request: Request) -> Routes:
        """For the request that a turn has led to. One that took several turns is heard alone."""
        if heard.move is not Move.ASK or request.is_joined:
            return self.router.routes(request)
        is_trimmed = bool(heard.lead or heard.tail) and not heard.later
        return self.router.routes(request, before.context, turn.text * is_trimmed)

    def gate(self, turn: Turn, state: State) -> Next:
        """Replies at once, or puts a request in hand and names the step that takes it up."""
        if turn.silence:
            return prompts.after_silence(state)
        if urgent := self.heeder.urgent(turn.text[-MAX_CHARACTERS:], state):
            trace.note("urgent", f"{urgent.chance:.2f} (for {urgent.skill})")
            if (proposal := state.pending.proposal) and proposal.goes_ahead:
                return carry_out(state, proposal.agreed)
            return replace(state.closed(), request=urgent), Step.ANSWER
        if is_too_long(f"{state.request.text * state.pending.is_open} {turn.text}"):
            refusal = Reply(Kind.REPHRASE, phrase("unknown", "too_long"))
            return replace(state.closed(), request=Request()), refusal
        unheard = Reply(Kind.REPHRASE, phrase("unknown", "unclear"), sureness=Sureness.LOST)
        if turn.is_unclear and state.last.reply != unheard:
            return replace(state, last=replace(state.last, reply=unheard)), unheard
        heard = self.hear(turn, state)
        trace.note("move", f"{heard.move} {heard.chance:.2f} {heard.kept}")
        if heeded := self._heeded(turn, heard, state):
            return heeded
        rule = table.rule_for(state, heard.move).__name__
        trace.note("rule", f"{rule} (pending: {state.pending.awaited})")
        after, result = table.step(state, replace(heard, pointed=self._pointed(heard, state)))
        after = self._with_owners(after)
        match result:
            case Then.ROUTE:
                routes = self.routes(turn, heard, state, after.request)
                taken = self._taken(routes.candidates(), after, state)
                return taken or self._nobodys(routes, after, state)
            case Then.READ:
                return after, self._plan(after).step
            case Then.ELABORATE:
                return self._elaborated(after)
        return after, result

    def take(self, state: State) -> Outcome:
        """Carries out the step that the gate named, and then any second request."""
        with trace.kept():  # the gate has noted the readings already
            plan = self._plan(state)
        after, reply = plan.carry_out()
        is_lost = plan.is_lost or reply.kind.is_failure
        rescued = self._instead(state, reply) if is_lost else None
        # To offer the very thing that the failure was about would only lead back to it.
        if rescued and _keys(after).isdisjoint(each.key for each in rescued[0].pending.guesses):
            after, reply = rescued
        if not state.request.later or after.pending.is_open:
            return after, reply
        after, second = self.gate(Turn(state.request.later), after)
        after, second = self.take(after) if isinstance(second, Step) else (after, second)
        both = merged(reply, second)
        last = after.last if after.pending.is_open else replace(after.last, reply=both)
        return replace(after, last=last), both

    def announce(self, state: State) -> Outcome:
        """Whatever a skill has to say unasked."""
        due = next(filter(None, (each.due() for each in self._skills.values())), None)
        return announce(state, due) if due else (state, NOTHING)

    def with_anything_due(self, state: State, reply: Reply) -> Outcome:
        """For front ends that speak only when spoken to. Nothing is added to an urgent reply."""
        if state.pending.is_open or state.deeds or state.postponed or not reply.text:
            return state, reply
        after, due = self.announce(state)
        if not due.text or self._urgent_in_hand(state):
            return state, reply
        return after, replace(merged(reply, due), choices=due.choices)

    def perform(self, state: State, reply: Reply) -> Outcome:
        """Does the deeds of a reply that is about to be given, which may change what is said."""
        deeds, state = state.deeds, replace(state, deeds=())
        for deed in (each for each in deeds if each.skill in self._skills):
            try:
                text = self._skills[deed.skill].perform(deed.details)
            except HearoutError as error:
                failure = Reply(Kind.UNKNOWN, phrase("undo", "failed"), hint=str(error))
                return replace(state.closed(), last=Last(failure)), failure
            if text:
                reply = replace(reply, text=text)
                state = replace(state, last=replace(state.last, reply=reply))
        return state, reply

    def _plan(self, state: State) -> Plan:
        # A stored conversation may outlive a skill.
        if not (skill := self._skills.get(state.request.skill)):
            return Plan(Step.ANSWER, "its skill is gone", lambda: conclude(state, _NOBODYS))
        plan = decide(skill, state, self.turn_cost)
        trace.note(plan.step, plan.why)
        return plan

    def _heeded(self, turn: Turn, heard: Heard, state: State) -> Next | None:
        """A remark that some skill has been waiting for, or that describes a lost word."""
        proposal, is_open = state.pending.proposal, state.pending.is_open
        is_remark = heard.move is Move.REMARK and not (proposal and proposal.goes_ahead)
        if not (is_remark or (heard.move is Move.FORGET and not is_open)):
            return None
        routes = self.router.routes(state.asking(turn.text), state.context)
        noted = self._with_owners(noting(state, heard))
        likely = sorted(routes.each * is_remark, key=lambda each: -each.chance)
        wanted = [each for each in likely if self._skills[each.skill].is_meant_by(each)]
        sure = [each for each in wanted if each.chance >= LEAST_CLAIM]
        if taken := self._taken(sure, state.closed(), noted):
            return taken
        alarmed = self._urgent_in_hand(state) if is_remark else None
        if alarmed and (steadying := alarmed.after_urgent()):
            return replace(state, request=Request()), as_reply(steadying)
        described = replace(state, request=routes.request)
        found = None if is_open else self._rescued(routes, described, only_searches=True)
        taken = found or self._taken(wanted[len(sure) :], state.closed(), noted)
        if not (taken or is_open) and is_remark and mood.asks(turn.text):
            return noted, say("wondering", Sureness.PLAUSIBLE)
        return taken

    def _urgent_in_hand(self, state: State) -> Skill | None:
        skill = self._skills.get(state.request.skill)
        return skill if skill and skill.urgency(state.request.text) >= LEAST_CLAIM else None

    def _with_owners(self, state: State) -> State:
        """A private name that came up in passing is for no other skill to look up."""

        def owned(topics: tuple[Topic, ...]) -> tuple[Topic, ...]:
            return tuple(
                Topic(each.label, each.label, owner)
                if not each.skill and (owner := self.router.owner(each.label))
                else each
                for each in topics
            )

        request = replace(state.request, topics=owned(state.request.topics))
        return replace(state, talk=owned(state.talk), request=request)

    def _taken(self, candidates: Sequence[Request], after: State, before: State) -> Next | None:
        """By the first skill that can read its request."""
        for request in candidates:
            skill = self._skills[request.skill]
            if not (readings := skill.read(request)):
                continue
            trace.note("request", f"{request.text} (for {skill.name} {request.intent})")
            if skill.is_aside:
                answer = as_answer(skill.answer(readings[0], request))
                return _after_aside(before, answer), as_reply(answer)
            after = replace(after, request=request)
            return after, self._plan(after).step
        return None

    def _nobodys(self, routes: Routes, after: State, before: State) -> Next:
        """The words stay in hand, since they may be the beginning of something."""
        trace.note("request", f"{after.request.text} (for no skill)")
        near = [e for e in routes.asides if e.chance >= _IF_NOBODYS and not after.request.is_joined]
        if taken := self._rescued(routes, after) or self._taken(near, after, before):
            return taken
        if routes.remarking + routes.seeking >= _IF_NOBODYS:
            return before, say("remark", Sureness.PLAUSIBLE)
        return _guided(routes, after, _NOBODYS) or conclude(after, _NOBODYS)

    def _instead(self, state: State, failure: Reply) -> Outcome | None:
        """Another skill's answer; or else, for what was wrongly looked up, some guidance."""
        routes, skill = self.router.routes(state.request), self._skills.get(state.request.skill)
        is_astray = failure.kind.is_failure and skill and skill.looks_outside
        rescued = self._rescued(routes, state)
        return rescued or (_guided(routes, state, failure) if is_astray else None)

    def _rescued(self, routes: Routes, state: State, only_searches: bool = False) -> Outcome | None:
        owner = self.router.owner(state.request.text)
        for likely in (each for each in routes.allowed if owner in (None, each.skill)):
            name, skill = likely.skill, self._skills[likely.skill]
            request = replace(likely, intent=RESCUE)
            may_try = name != state.request.skill and (skill.searches or not only_searches)
            if may_try and skill.rescues(request):
                trace.note("rescue", f"by {name}")
                return self._plan(replace(state, request=request)).carry_out()
        return None

    def _pointed(self, heard: Heard, state: State) -> tuple[str, ...]:
        pending, request, said = state.pending, state.request, words.split(heard.kept)
        is_plain = heard.is_amended or pending.is_searching
        if heard.move not in FILLING or is_plain or request.skill not in self._skills:
            return ()
        if offers := {each.key: each.label for each in pending.options if each.request}:
            # "Randolph Churchill" shares a word with the offer of Winston, and is not that.
            is_part = any({*said} <= {*words.split(each)} for each in offers.values())
            return tuple(sharing_most(said, offers)) if is_part or len(offers) > 1 else ()
        is_choosing = pending.is_open and pending.awaited is not Awaited.HOLE
        is_revising = not pending.is_open and heard.move in (Move.CHOOSE, Move.CORRECT)
        if not (is_choosing or (is_revising and state.last.rivals)):
            return ()
        readings = as_readings(self._skills[request.skill].read(request))
        among = readings.left(request) if is_choosing else readings
        if said[:1] != ("not",):
            return tuple(readings.pointed_to(said, among))
        ruled_out = readings.pointed_to(said[1:], among)
        return tuple(each.key for each in among if ruled_out and each.key not in ruled_out)

    def _elaborated(self, state: State) -> Outcome:
        talk = state.talk[:1] if state.last.failures else state.talk
        topic = next((each for each in talk if each.skill in self._skills), None)
        answer = topic and self._skills[topic.skill].elaborate(topic)
        if not answer or answer.text == state.last.answer:
            return state, say("nothing_more")
        return conclude(state, answer)

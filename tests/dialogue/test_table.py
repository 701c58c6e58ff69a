"""The table of moves, on any state and any turn. No model or graph takes part."""

import json
from dataclasses import replace
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from assistant import words
from assistant.dialogue import prompts, table
from assistant.dialogue.moves import Awaited, Heard, Move, Place
from assistant.dialogue.reply import Kind, Reply
from assistant.dialogue.rules.outcome import Then
from assistant.dialogue.skill import Hole
from assistant.dialogue.splicing import joined
from assistant.dialogue.state import (
    Consequence,
    Deed,
    Last,
    Option,
    Pending,
    Proposal,
    Reason,
    Request,
    State,
    Topic,
)

WITH_WORDS = (Move.ASK, Move.CONTINUE, Move.DESCRIBE, Move.FOLLOW, Move.CORRECT)
LEAVING_ALONE = (
    Move.WAIT,
    Move.HESITATE,
    Move.REPEAT,
    Move.RECALL,
    Move.REMARK,
    Move.SLOWER,
    Move.FASTER,
)

NOT_SEARCHING = [each for each in Reason if each is not Reason.SEARCHING]

pieces = st.sampled_from(["who", "of", "the", "Zoë", "O'Brien", "£12.50", "Peru?", "in", "{0}"])
texts = st.lists(pieces, min_size=1, max_size=4).map(" ".join)
keys = st.sampled_from("abc")
some_keys = st.lists(keys, max_size=3, unique=True).map(tuple)
topics = st.lists(st.builds(Topic, texts, keys), max_size=3).map(tuple)
replies = st.builds(Reply, st.sampled_from(Kind), texts)


def options(least, most):
    option = st.builds(Option, keys, texts, st.just("") | texts)
    return st.lists(option, min_size=least, max_size=most).map(tuple)


def pending(awaited, least=0, most=0, reasons=NOT_SEARCHING):
    return st.builds(
        Pending, st.just(awaited), st.sampled_from(reasons), options(least, most),
        link=st.sampled_from(["", "of"]), around=st.none() | st.tuples(texts, texts),
        prompts=st.integers(1, 2),
    )  # fmt: skip


requests = st.builds(Request, texts, left=some_keys, refused=some_keys, asked=some_keys)
lasts = st.builds(
    Last, reply=st.none() | replies, answer=texts, subject=texts, given=keys, rivals=some_keys,
    options=options(0, 3), listed=topics, more=some_keys, source=texts,
)  # fmt: skip
open_ones = pending(Awaited.HOLE) | pending(Awaited.OFFER, 1, 1) | pending(Awaited.CHOICE, 0, 3)
open_states = st.builds(State, requests, open_ones, topics, lasts)
searching = st.builds(
    State, requests, pending(Awaited.OFFER, 0, 1, [Reason.SEARCHING]), topics, lasts
)
states = (
    st.just(State()) | st.builds(State, requests, st.just(Pending()), topics, lasts) | open_states
)


def heard(moves=tuple(Move)):
    return st.builds(
        Heard,
        st.sampled_from(moves),
        texts,
        texts,
        texts,
        st.sampled_from(Place),
        lead=texts,
        pointed=some_keys,
    )


def test_every_move_has_a_rule_for_every_pending_question():
    assert list(table.TABLE) == list(Move)
    assert {len(rules) for rules in table.TABLE.values()} == {len(table.PENDING)}


def test_the_docs_show_the_table():
    docs = Path(__file__).parents[2] / "docs" / "dialogue.md"
    assert table.as_markdown() in docs.read_text(encoding="utf-8")


@given(states | searching, st.lists(heard(), max_size=4))
def test_any_moves_give_a_reply_or_work_and_a_state_that_survives_storage(state, turns):
    for turn in turns:
        assert table.step(state, turn) == table.step(state, turn)
        state, result = table.step(state, turn)
        assert isinstance(result, Then) or result.text
        assert result is not Then.ROUTE or state.request.text
        assert State.from_slots(json.loads(json.dumps(state.to_slots()))) == state


@given(states, heard([Move.ASK]))
def test_a_new_request_keeps_nothing_of_the_old(state, turn):
    after, result = table.step(state, turn)
    assert (after.request, after.pending) == (after.asking(turn.kept), Pending())
    assert result is Then.ROUTE


@given(states | searching, heard([Move.CANCEL]))
def test_cancelling_always_lets_go(state, turn):
    after, reply = table.step(state, turn)
    assert not after.pending.is_open and reply.kind is Kind.SOCIAL


@given(states, heard(LEAVING_ALONE))
def test_waiting_and_remarks_look_nothing_up_and_lose_nothing(state, turn):
    after, result = table.step(state, turn)
    assert isinstance(result, Reply)
    assert (after.request, after.pending) == (state.request, state.pending)


@given(st.builds(State, requests, pending(Awaited.HOLE)), heard(WITH_WORDS))
def test_words_for_a_hole_all_reach_the_request(state, turn):
    if state.pending.reason is Reason.IN_CLUE:
        state = replace(state, request=replace(state.request, clue=state.request.text))
    after, _ = table.step(state, turn)
    assert words.find(after.request.words, words.split(turn.kept))


@given(st.builds(State, requests, pending(Awaited.OFFER, 1, 1)), heard([Move.REFUSE]))
def test_what_was_refused_is_not_offered_again(state, turn):
    after, _ = table.step(state, turn)
    _, reply = prompts.ask_for(after, Hole(offers=state.pending.options))
    assert reply.kind is not Kind.CONFIRM


@given(open_states | searching)
def test_silence_never_brings_a_third_prompt(state):
    for _ in range(prompts.MOST_PROMPTS):
        state, _ = prompts.after_silence(state)
    assert not state.pending.is_open


@given(texts, texts)
def test_joining_keeps_the_words_of_both_and_the_spelling_of_the_later(first, second):
    whole = joined(first, second)
    assert whole.endswith(second) and words.split(whole)[: len(words.split(first))] == words.split(
        first
    )


@given(states, heard(), st.booleans())
def test_a_proposal_is_done_only_on_a_yes_unless_it_goes_ahead(state, turn, goes_ahead):
    deed = Deed("help", "send")
    proposed = state.proposing(Proposal(Consequence("Sent.", deed), Consequence("No."), goes_ahead))
    after, _ = table.step(proposed, turn)
    is_refused = turn.move in (Move.REFUSE, Move.DISPUTE, Move.CANCEL)
    is_still_open = after.pending == proposed.pending
    is_done = turn.move is Move.AGREE or (goes_ahead and not (is_refused or is_still_open))
    assert after.deeds == (deed,) * is_done
    assert prompts.after_silence(proposed)[0].deeds == (deed,) * goes_ahead

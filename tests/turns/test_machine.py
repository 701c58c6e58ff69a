from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import clock
from assistant.settings import load_settings
from assistant.turns import machine
from assistant.turns.events import Decision, Judged, Replying, Silence, Verdict, Voice
from assistant.turns.machine import Phase, State
from assistant.turns.timing import Timing

FRAME_S = clock.seconds(clock.FRAME_SAMPLES)
TIMING = Timing(
    silence={
        Verdict.FINISHED: clock.samples(0.35),
        Verdict.DOUBTFUL: clock.samples(1.3),
        Verdict.UNFINISHED: clock.samples(3.5),
        Verdict.HOLD: clock.samples(20),
    },
    settle=clock.samples(0.12),
    answer_wait=clock.samples(12),
    rejoin=clock.samples(2),
    barge_in=clock.samples(0.2),
)


class Timeline:
    """Plays the pipeline's part. Replies last 3 s, and ask something if the turn was unfinished."""

    def __init__(self, timing=TIMING):
        self.timing, self.state, self.at = timing, State(), 0
        self.verdict, self.decisions = Verdict.FINISHED, []

    def tell(self, event):
        before = self.state.phase
        self.state, decisions = machine.step(self.state, event, self.timing)
        if self.state.phase is not before:
            assert self.state.phase in machine.TABLE[before, type(event)].leads_to
        for decision in decisions:
            self.decisions.append((decision, clock.seconds(self.at)))
            if decision is Decision.ASSESS:
                self.tell(Judged(self.verdict))
            elif decision in (Decision.RESPOND, Decision.NUDGE):
                asks = decision is Decision.RESPOND and self.verdict is Verdict.UNFINISHED
                self.tell(Replying(self.at, self.at + clock.samples(3), asks))

    def run(self, kind, duration_s):
        for _ in range(round(duration_s / FRAME_S)):
            self.at += clock.FRAME_SAMPLES
            self.tell(kind(self.at))
        return self

    def speak(self, duration_s, verdict=Verdict.FINISHED):
        self.verdict = verdict
        return self.run(Voice, duration_s)

    def pause(self, duration_s):
        return self.run(Silence, duration_s)

    def times(self, wanted):
        return [at_s for decision, at_s in self.decisions if decision is wanted]


@pytest.mark.parametrize(
    ("verdict", "wait_s"),
    [
        (Verdict.FINISHED, 0.35),
        (Verdict.DOUBTFUL, 1.3),
        (Verdict.UNFINISHED, 3.5),
        (Verdict.HOLD, 20),
    ],
)
def test_the_silence_depends_on_the_verdict(verdict, wait_s):
    times = Timeline().speak(1, verdict).pause(wait_s + 1).times(Decision.RESPOND)
    assert times == [pytest.approx(1 + wait_s, abs=2 * FRAME_S)]


def test_a_long_turn_with_six_pauses_gets_one_reply():
    timeline = Timeline()
    for _ in range(6):
        timeline.speak(4, Verdict.UNFINISHED).pause(2.5)
    assert len(timeline.speak(1).pause(1).times(Decision.RESPOND)) == 1


def test_words_hard_on_a_reply_stop_it_and_resume_the_question():
    timeline = Timeline().speak(1).pause(0.6).speak(0.8)
    assert timeline.times(Decision.YIELD)[0] < 1.6 + 0.3
    assert timeline.times(Decision.RESUME)


def test_words_long_after_a_reply_begin_a_new_turn():
    timeline = Timeline().speak(1).pause(6).speak(1)
    assert (len(timeline.times(Decision.BEGIN)), timeline.times(Decision.RESUME)) == (2, [])


def test_a_long_hum_does_not_stop_a_reply():
    timeline = Timeline().speak(1).pause(1).run(lambda at: Voice(at, worded=False), 1)
    assert not timeline.pause(5).times(Decision.YIELD)


def test_patience_follows_the_speakers_pauses_within_its_limit_and_shrinks_again():
    def wait_s():
        began_s = clock.seconds(timeline.speak(1, Verdict.UNFINISHED).at)
        return timeline.pause(30).times(Decision.RESPOND)[-1] - began_s

    timeline = Timeline(replace(TIMING, stretch=1.5))
    timeline.speak(1, Verdict.UNFINISHED).pause(3.2).speak(1).pause(6)
    assert wait_s() == pytest.approx(3.2 * 1.3, abs=0.1)
    timeline.speak(1, Verdict.UNFINISHED).pause(4.1).speak(1, Verdict.UNFINISHED).pause(5.2)
    timeline.speak(1).pause(6)
    assert wait_s() == pytest.approx(3.5 * 1.5, abs=0.1)
    for _ in range(16):
        timeline.speak(1).pause(6)
    assert wait_s() == pytest.approx(3.5, abs=0.1)


def test_a_brief_sound_does_not_stop_a_reply():
    assert not Timeline().speak(1).pause(1).speak(0.1).pause(5).times(Decision.YIELD)


def test_an_unanswered_prompt_is_followed_up_even_after_noise():
    timeline = (
        Timeline().speak(1, Verdict.UNFINISHED).pause(8).speak(0.3, Verdict.NOTHING).pause(30)
    )
    assert len(timeline.times(Decision.DISCARD)) == len(timeline.times(Decision.NUDGE)) == 1
    assert timeline.state.phase is Phase.IDLE


def test_fixed_mode_ignores_the_verdict_and_never_resumes():
    timing = Timing.of(load_settings().changed({"turn_mode": "fixed"}, "test"))
    timeline = Timeline(timing).speak(1, Verdict.UNFINISHED).pause(1).speak(1)
    assert timeline.times(Decision.RESPOND) == [pytest.approx(1.7, abs=3 * FRAME_S)]
    assert not timeline.times(Decision.RESUME)


@given(st.lists(st.tuples(st.floats(0, 2), st.sampled_from(Verdict), st.floats(0, 6)), max_size=8))
def test_it_never_answers_over_speech_and_always_comes_to_rest(turns):
    timeline, spoken = Timeline(), []
    for speech_s, verdict, pause_s in turns:
        began_s = clock.seconds(timeline.at)
        spoken.append((began_s, clock.seconds(timeline.speak(speech_s, verdict).at)))
        timeline.pause(pause_s)
    assert timeline.pause(45).state.phase is Phase.IDLE
    for at_s in timeline.times(Decision.RESPOND):
        assert not any(start < at_s <= end for start, end in spoken)


def test_the_diagram_in_the_docs_is_the_table():
    docs = Path(__file__).parents[2] / "docs" / "listening.md"
    assert machine.diagram() in docs.read_text()

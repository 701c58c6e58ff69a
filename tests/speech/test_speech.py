import sys

import numpy as np
import pytest
import recordings

from assistant import clock, words
from assistant.audio import files
from assistant.audio.samples import silence
from assistant.downloads import Download
from assistant.errors import HearoutError
from assistant.speech import spelt, stretches, whisper_download
from assistant.speech.hypothesis import UNHEARD, Hypothesis
from assistant.speech.reading_aloud import as_spoken
from assistant.speech.second_opinion import SecondOpinion
from assistant.speech.speaker import open_speaker
from assistant.speech.transcript import Passage, Transcript


@pytest.mark.parametrize("engine", ["recogniser", "second"])
def test_a_person_is_recognised(assistant, shared, engine):
    sound = files.read(shared / "speech/svq/utt_17835967404154869594.flac")
    heard = " ".join(words.split(getattr(assistant, engine).recognise(sound).text))
    assert heard == "how many members does the national labor relations board have"


def test_two_hundred_replies_in_a_row_are_whole_and_print_nothing(capfd):
    speaker = open_speaker("default", 155)
    lengths = [len(speaker.render("It is Lima.")) for _ in range(200)]
    assert min(lengths) > 0.9 * max(lengths) > clock.samples(0.4)
    assert capfd.readouterr().out == ""


def test_a_long_turn_keeps_its_words_but_not_all_its_sound(assistant, say):
    transcript, sound = Transcript(assistant.recogniser), say("The weather is very nice today.")
    for _ in range(10):
        transcript.add(sound)
        transcript.add(silence(0.4))
        transcript.update(paused=True)
        assert clock.seconds(len(transcript.sound)) <= 8
    assert transcript.text.lower().count("weather") >= 4


def test_a_strong_recogniser_that_skips_the_end_of_a_long_turn_has_no_opinion(assistant, say):
    transcript, end = Transcript(assistant.recogniser), (say("What is the capital of Peru?"),)
    transcript.passages = (Passage(say("We went to the seaside."), Hypothesis("")),)
    assert transcript.second_opinion(assistant.second, end, (), lambda: False) == UNHEARD
    whole = transcript.second_opinion(assistant.second, end, (), lambda: True).text
    assert "seaside" in whole and "Peru" in whole


def test_a_failed_download_leaves_no_model_and_can_be_retried(monkeypatch, tmp_path):
    monkeypatch.setenv("HEAROUT_HOME", str(tmp_path / "other"))

    def fails(folder, scratch):
        (folder / "half").touch()
        raise OSError("disk full")

    with pytest.raises(HearoutError, match="disk full"):
        Download("model", 1, fails).fetch()
    assert not list(tmp_path.rglob("half"))
    folder = Download("model", 1, lambda folder, _: (folder / "whole").touch()).fetch()
    assert [path.name for path in folder.iterdir()] == ["whole"]


def test_a_short_sound_that_stands_apart_can_be_told_from_the_speech_before_it(say):
    lead, said, filler = silence(0.3), say("What is the capital of"), say("um,")
    hesitant = np.concatenate([lead, said, silence(0.15), filler, silence(0.12)])
    (head,), last = stretches.last_sound((hesitant,))
    assert len(head) == pytest.approx(len(lead) + len(said), abs=clock.samples(0.3))
    assert len(last) >= len(filler)
    bare, rest = stretches.without_fillers((hesitant, said), lambda sound: True)
    assert (len(bare), len(rest)) == (len(head), len(said))
    assert stretches.without_fillers((hesitant, said), lambda sound: False) is None
    assert stretches.last_sound((np.ones(clock.samples(2), np.float32),)) is None


def test_real_turns_sound_more_finished_at_their_end_than_half_way(assistant, shared):
    chances = []
    for turn in recordings.manifest("agent_turns", "dev"):
        whole = files.read(turn["path"])[: clock.samples(turn["turn_end"] + 0.2)]
        chances.append(
            [*map(assistant.prosody.get().chance_of_end, (whole[: len(whole) // 2], whole))]
        )
    half_way, at_the_end = np.mean(chances, axis=0)
    assert half_way + 0.2 < at_the_end


def test_a_recogniser_is_less_sure_of_spoilt_speech(assistant, say):
    sound = say("What is the capital of Peru?")
    clear, spoilt = (assistant.recogniser.recognise(e) for e in (sound, sound[::-1].copy()))
    assert spoilt.confidence < 0.1 < 0.3 < clear.confidence


def test_expected_replies_are_heard_better_and_nothing_else_is_taken_for_them(assistant, shared):
    expected, hiss = ("yes", "no", "stop", "help"), np.random.default_rng(0).standard_normal
    rows = [each for each in recordings.manifest("short_replies", "dev") if each["kind"] == "word"]
    sounds = [files.read(each["path"]) for each in rows]
    sounds = [e + recordings.under(e, hiss(len(e), np.float32), 10) for e in sounds]

    def heard(offered):
        found = (
            assistant.recogniser.recognise(stretches.transcribable(e), offered) for e in sounds
        )
        return [
            (" ".join(words.split(a.text)), b["text"]) for a, b in zip(found, rows, strict=True)
        ]

    free, told = heard(()), heard(expected)
    assert sum(a == b for a, b in told) > sum(a == b for a, b in free)
    assert [b for a, b in told if a == "yes" and b != "yes"] == []


@pytest.mark.parametrize(
    ("heard", "joined"),
    [
        ("Who wrote E-M-M-A?", "who wrote emma"),
        ("Cavka, that's K, A, F, K, A.", "kafka"),
        ("the capital of M O R O double C O", "the capital of morocco"),
        ("WRI GHTS VILLE", "wrightsville"),
        ("Who is the president of the USA?", None),
        ("Am I a fool?", None),
    ],
)
def test_letters_are_joined_into_a_name(heard, joined):
    assert spelt.joined(heard) == joined


def test_a_slow_computer_falls_back_to_the_lighter_recogniser(assistant, say, capsys):
    whisper_download.BASE.fetch()
    second, sound = SecondOpinion(whisper_download.SMALL, 0.001, waits=False), say("Good morning.")
    for _ in range(3):
        assert "takes over" not in capsys.readouterr().err
        second.recognise(sound)
    assert "whisper-base takes over" in capsys.readouterr().err
    assert words.split(second.recognise(sound).text) == ("good", "morning")


@pytest.mark.parametrize(
    ("written", "heard"),
    [
        ("Henry VIII died in 1547.", ("henry", "viii|8th|eighth", "1547")),
        ("George VI was born on 14 December 1895.", ("vi|6th|sixth", "14th", "1895")),
        ("It covers 2,500 km², which is 40% of the land.", ("2500", "square", "40")),
    ],
)
def test_its_own_speech_is_understood(assistant, say, written, heard):
    found = words.split(assistant.second.recognise(say(as_spoken(written))).text)
    assert all({*each.split("|")} & {*found} for each in heard), found


def test_the_natural_voice_is_the_systems_where_piper_is_not_installed(monkeypatch):
    assert open_speaker("natural", 155).is_slow
    monkeypatch.setitem(sys.modules, "piper", None)
    speaker = open_speaker("natural", 155)
    assert not speaker.is_slow and len(speaker.render("Hello.")) > clock.samples(0.2)

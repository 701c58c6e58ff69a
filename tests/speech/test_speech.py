import numpy as np
import pytest

from assistant import clock, words
from assistant.audio import files, tune
from assistant.audio.samples import silence
from assistant.downloads import Download
from assistant.errors import HearoutError
from assistant.speech import stretches
from assistant.speech.transcript import Transcript


@pytest.mark.parametrize("engine", ["recogniser", "second"])
def test_a_person_is_recognised(assistant, shared, engine):
    sound = files.read(shared / "speech/svq/utt_17835967404154869594.flac")
    heard = " ".join(words.split(getattr(assistant, engine).transcribe(sound)))
    assert heard == "how many members does the national labor relations board have"


def test_two_hundred_replies_in_a_row_are_whole_and_print_nothing(assistant, capfd):
    lengths = [len(assistant.speaker.render("It is Lima.")) for _ in range(200)]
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
    bare, rest = stretches.without_fillers((hesitant, said))
    assert (len(bare), len(rest)) == (len(head), len(said))
    assert stretches.last_sound((np.ones(clock.samples(2), np.float32),)) is None


@pytest.mark.parametrize(("last_hz", "is_level"), [(110, False), (172, True), (260, False)])
def test_a_voice_that_neither_falls_nor_rises_is_holding_the_turn(last_hz, is_level):
    pitches = np.interp(np.arange(24_000), [0, 6000, 14_000, 23_000], [150, 200, 130, last_hz])
    phase = 2 * np.pi * np.cumsum(pitches) / clock.SAMPLE_RATE_HZ
    voice = sum(np.sin(n * phase) / n for n in range(1, 8)).astype(np.float32)
    assert tune.ends_level(voice) == is_level

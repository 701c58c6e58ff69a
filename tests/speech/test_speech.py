import pytest

from assistant import clock, words
from assistant.audio import files
from assistant.audio.samples import silence
from assistant.downloads import Download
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

    with pytest.raises(OSError, match="disk full"):
        Download("model", 1, fails).fetch()
    folder = Download("model", 1, lambda folder, _: (folder / "whole").touch()).fetch()
    assert [path.name for path in folder.iterdir()] == ["whole"]

import numpy as np
import pytest
import soundfile
import soxr

from assistant.audio import files
from assistant.audio.devices import EchoCanceller
from assistant.listening.happenings import Spoken
from assistant.listening.playback import Playback


def replies(assistant, blocks):
    playback = Playback(assistant)
    happenings = [*playback.play(blocks), *playback.finish_turn()]
    return [each.reply.text for each in happenings if isinstance(each, Spoken)]


@pytest.mark.parametrize(
    ("name", "rate_hz", "subtype"),
    [
        ("q.wav", 8000, "PCM_16"),
        ("q.wav", 44100, "PCM_24"),
        ("ma quéstion.WAV", 48000, "FLOAT"),
        ("q.flac", 44100, None),
        ("q.ogg", 48000, None),
        ("q.mp3", 44100, None),
    ],
)
def test_any_format_with_one_silent_channel(assistant, say, tmp_path, name, rate_hz, subtype):
    sound = soxr.resample(say("What is the capital of Peru?"), 16000, rate_hz) * 0.8
    soundfile.write(tmp_path / name, np.stack([0 * sound, sound], 1), rate_hz, subtype)
    assert replies(assistant, files.read_blocks(tmp_path / name)) == [
        "The capital of Peru is Lima."
    ]


def test_a_header_with_the_wrong_length(say, tmp_path):
    path, sound = tmp_path / "q.wav", say("Hello there.")
    soundfile.write(path, sound, 16000)
    content = path.read_bytes()
    path.write_bytes(content[:40] + b"\xff\xff\xff\x7f" + content[44:])
    assert len(files.read(path)) == len(sound)


@pytest.mark.parametrize("name", ["kitchen", "doing_the_dishes", "running_tap"])
def test_household_noise_gets_no_reply(assistant, shared, name):
    assert replies(assistant, files.read_blocks(shared / f"speech/noise/{name}.flac")) == []


def test_its_own_voice_is_not_taken_for_the_user(assistant):
    played = assistant.speaker.render("What is the capital of Peru? The capital of Peru is Lima.")
    played = np.pad(played, (8000, 8000 + -len(played) % 160))
    echo = np.roll(played, 1200) * 10 ** (-15 / 20)
    assert replies(assistant, [echo.astype(np.float32)])
    canceller = EchoCanceller()
    blocks = [(each * 32767).astype(np.int16).reshape(-1, 160) for each in (echo, played)]
    assert replies(assistant, map(canceller.clean, *blocks)) == []

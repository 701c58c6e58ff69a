import socket

import av
import numpy as np
import pytest
import soundfile
import soxr

from assistant.audio import files
from assistant.audio.devices import EchoCanceller
from assistant.errors import RecordingError
from assistant.listening.events import Spoken
from assistant.listening.playback import Playback


def replies(assistant, blocks):
    playback = Playback(assistant)
    events = [*playback.play(blocks), *playback.finish_turn()]
    return [each.reply.text for each in events if isinstance(each, Spoken)]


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


def encode(path, sound, codec, rate_hz=48000, options=None, **settings):
    with av.open(path, "w", options=options or {}) as media:
        track = media.add_stream(codec, rate_hz, layout="mono", options=settings)
        frame = av.AudioFrame.from_ndarray(
            soxr.resample(sound, 16000, rate_hz)[None], "flt", "mono"
        )
        frame.sample_rate = rate_hz
        media.mux([*track.encode(frame), *track.encode(None)])
    return path


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("q.m4a", "aac"),
        ("q.aac", "aac"),
        ("q.webm", "libopus"),
        ("q.caf", "alac"),
        ("q.3gp", "aac"),
    ],
)
def test_a_voice_memo_whatever_it_is_called(assistant, say, tmp_path, name, codec):
    path = encode(tmp_path / name, say("What is the capital of Peru?"), codec)
    misnamed = path.rename(tmp_path / "memo: 1.wav")
    assert replies(assistant, files.read_blocks(misnamed)) == ["The capital of Peru is Lima."]


def test_amr(tmp_path):
    """No AMR encoder is at hand, so these are 100 frames of 20 ms with random bits in them."""
    bits = np.random.default_rng(0)
    frames = (b"\x3c" + bits.bytes(31) for _ in range(100))
    (path := tmp_path / "q.amr").write_bytes(b"#!AMR\n" + b"".join(frames))
    assert len(sound := files.read(path)) == 32000 and sound.any()


def test_a_variable_rate_mp3_with_no_length_is_read_to_its_end(tmp_path):
    hiss = np.random.default_rng(0).uniform(-0.5, 0.5, 32000).astype(np.float32)
    sound = np.concatenate([hiss, np.zeros(16000 * 20, np.float32), hiss])
    variable = {"flags": "+qscale", "global_quality": "0"}
    path = encode(tmp_path / "q.mp3", sound, "libmp3lame", 44100, {"write_xing": "0"}, **variable)
    assert soundfile.info(path).duration < 12  # as its first frame would have it
    assert len(files.read(path)) == pytest.approx(len(sound), abs=1600)


def test_recordings_joined_end_to_end_are_all_read(say, tmp_path):
    sound, bare = say("Hello there."), {"write_xing": "0", "id3v2_version": "0"}
    parts = [encode(tmp_path / f"{n}.mp3", sound, "libmp3lame", n, bare) for n in (44100, 22050)]
    (path := tmp_path / "q.mp3").write_bytes(b"".join(each.read_bytes() for each in parts))
    assert len(files.read(path)) == pytest.approx(2 * len(sound), abs=4000)


@pytest.mark.parametrize(
    ("whole", "length"), [(None, 0x7FFFFFFF), (0, 0), (36, 0), (2036, 2000), (2**32 - 1, 2**32 - 1)]
)
def test_a_header_with_the_wrong_length(say, tmp_path, whole, length):
    path, sound = tmp_path / "q.wav", say("Hello there.")
    soundfile.write(path, sound, 16000)
    content = bytearray(path.read_bytes())
    content[40:44] = length.to_bytes(4, "little")
    if whole is not None:
        content[4:8] = whole.to_bytes(4, "little")
    path.write_bytes(content)
    assert files.read(path) == pytest.approx(sound, abs=1e-4)


def test_what_is_left_of_a_damaged_file_is_used_with_a_warning(say, tmp_path, caplog):
    soundfile.write(path := tmp_path / "q.flac", sound := say("What is the capital?"), 16000)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    assert len(sound) / 2 < len(files.read(path)) < len(sound)
    assert "q.flac is damaged or cut short" in caplog.text


def test_a_playlist_opens_no_address_and_no_other_file(say, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    soundfile.write(tmp_path / "other.wav", say("Hello there."), 16000)
    with socket.create_server(("127.0.0.1", 0)) as server:
        part = f"http://127.0.0.1:{server.getsockname()[1]}/a.ts"
        lists = {
            "q.m3u8": f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{part}\n#EXT-X-ENDLIST\n",
            "q.wav": "ffconcat version 1.0\nfile other.wav\n",
        }
        for name, content in lists.items():
            (tmp_path / name).write_text(content)
            with pytest.raises(RecordingError, match="cannot be read as audio"):
                files.read(tmp_path / name)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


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


@pytest.mark.parametrize(("gains", "peak"), [((1, -1), 0.4), ((1, 0), 0.2), ((1, 1), 0.4)])
def test_channels_are_mixed_unless_they_cancel_out(tmp_path, gains, peak):
    tone = 0.4 * np.sin(np.arange(16000) / 10)
    soundfile.write(path := tmp_path / "two.wav", np.outer(tone, gains), 16000)
    assert files.read(path).max() == pytest.approx(peak, abs=0.01)

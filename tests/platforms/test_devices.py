"""Devices that take only their own format, listed as Windows lists them. PortAudio is played."""

import itertools
import sys
from types import SimpleNamespace

import numpy as np
import pytest
import soxr

from assistant import words
from assistant.audio import portaudio
from assistant.audio.devices import Devices
from assistant.errors import NoAudioDeviceError

FIELDS = ("name", "hostapi", "max_input_channels", "max_output_channels", "default_samplerate")
LISTED = [
    ("Microphone (USB Speakerphone 51", 0, 2, 0, 48000.0),
    ("Microphone Array (Laptop)", 0, 6, 0, 44100.0),
    ("Speakers (Laptop)", 0, 0, 2, 44100.0),
    ("Microphone (USB Speakerphone 510)", 1, 2, 0, 48000.0),
    ("Microphone Array (Laptop)", 1, 6, 0, 44100.0),
    ("Speakers (Laptop)", 1, 0, 2, 44100.0),
    ("Headset", 1, 1, 0, 22050.0),
]
DEVICES = [dict(zip(FIELDS, each, strict=True), index=n) for n, each in enumerate(LISTED)]


class PortAudioError(Exception):
    pass


@pytest.fixture
def streams(monkeypatch):
    def opening(kind):
        def make(device, **given):
            own = DEVICES[device]["default_samplerate"], DEVICES[device][f"max_{kind}_channels"]
            if (given["samplerate"], given["channels"]) != own:
                raise PortAudioError("Invalid sample rate [PaErrorCode -9997]")
            opened[kind] = SimpleNamespace(start=list, abort=list, close=list, **given)
            return opened[kind]

        return make

    opened, defaults = {}, {"input": DEVICES[1], "output": DEVICES[2], None: DEVICES}
    library = SimpleNamespace(
        PortAudioError=PortAudioError,
        query_devices=lambda kind=None: defaults[kind],
        InputStream=opening("input"),
        OutputStream=opening("output"),
    )
    monkeypatch.setitem(sys.modules, "sounddevice", library)
    return opened


@pytest.mark.parametrize(
    ("name", "index"), [(None, 1), ("usb", 0), ("ARRAY", 1), ("510", 3), ("headset", 6)]
)
def test_a_device_listed_for_each_host_api_is_one_device(streams, name, index):
    assert portaudio.find("input", name)["index"] == index


def test_a_name_that_fits_two_devices_is_refused(streams):
    with pytest.raises(NoAudioDeviceError, match="More than one microphone"):
        portaudio.find("input", "microphone")


@pytest.mark.parametrize("microphone", ["usb", "array", "headset"])
def test_it_hears_and_speaks_at_each_devices_own_rate_and_channels(
    streams, microphone, assistant, say
):
    said = np.pad(say("What is the capital of Peru?"), 8000)
    with Devices(microphone, None, print) as devices:
        heard, speaker = streams["input"], streams["output"]
        sound = (soxr.resample(said, 16000, heard.samplerate) * 20_000).astype(np.int16)
        for start in range(0, len(sound) - heard.blocksize, heard.blocksize):
            block = np.zeros((heard.blocksize, heard.channels), np.int16)
            block[:, 0] = sound[start : start + heard.blocksize]
            heard.callback(block, len(block))
        assert devices.position == pytest.approx(len(said), abs=200)
        cleaned = np.concatenate(list(itertools.islice(devices.blocks(), len(said) // 160 - 20)))

        devices.play(np.full(16000, 0.5, np.float32))
        played = np.ones((150, speaker.blocksize, speaker.channels), np.int16)
        for block in played:
            speaker.callback(block, len(block))
    assert words.split(assistant.recogniser.recognise(cleaned).text)[-3:] == (
        "capital",
        "of",
        "peru",
    )
    assert (played > 8000).sum(axis=(0, 1)).tolist() == [pytest.approx(44100, abs=20)] * 2

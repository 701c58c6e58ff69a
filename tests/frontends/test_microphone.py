"""Whole conversations through a PulseAudio virtual microphone and speaker."""

import contextlib
import json
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time

import numpy as np
import pytest
import soundfile

from assistant import words
from assistant.audio.samples import trimmed


@pytest.fixture
def pulse(monkeypatch):
    """Gives a context in which the sound server runs."""

    @contextlib.contextmanager
    def running():
        modules = [
            f"module-native-protocol-unix socket={folder}/native auth-anonymous=1",
            "module-null-sink sink_name=mic norewinds=1",
            "module-null-sink sink_name=spk norewinds=1",
        ]
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"]
        with subprocess.Popen([*command, *(f"--load={each}" for each in modules)]) as server:
            try:
                for _ in range(100):
                    if subprocess.run(["pactl", "info"], capture_output=True).returncode == 0:
                        break
                    time.sleep(0.1)
                yield
            finally:
                server.terminate()

    # A socket's path must be short, so this is not under tmp_path.
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/native")
        monkeypatch.setenv("PULSE_SOURCE", "mic.monitor")
        monkeypatch.setenv("PULSE_SINK", "spk")
        yield running


class Live:
    """`hearout` on the microphone."""

    def __init__(self, say, folder, *flags):
        command = [sys.executable, "-m", "assistant", "--json", *flags]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, text=True, **pipes)
        self._say, self._path = say, folder / "said.wav"
        self._events, self._notices = map(self._queued, (self.process.stdout, self.process.stderr))

    @staticmethod
    def _queued(stream):
        lines = queue.SimpleQueue()
        threading.Thread(target=lambda: [lines.put(line) for line in stream], daemon=True).start()
        return lines

    def until_notice(self, text):
        while text not in (notice := self._notices.get(timeout=30)):
            print(notice, end="")

    def speak(self, text):
        soundfile.write(self._path, np.pad(self._say(text), 4000), 16000)
        self.play(self._path)

    def play(self, path):
        subprocess.run(["paplay", "--latency-msec=30", "-d", "mic", path], check=True)

    def next_reply(self):
        while (event := json.loads(self._events.get(timeout=60)))["event"] != "reply":
            pass
        return event["text"]


@pytest.fixture
def live(say, tmp_path):
    def start(*flags):
        started.append(Live(say, tmp_path, "--slow-lookup-s", "30", *flags))
        started[-1].until_notice("Listening")
        return started[-1]

    started = []
    yield start
    for each in started:
        each.process.kill()


@pytest.mark.realtime
def test_a_person_and_a_repair_on_the_microphone_with_the_query_service_refusing(
    pulse, live, live_home, wikidata, shared, assistant, tmp_path
):
    record = ["parec", "-d", "spk.monitor", "--rate=16000", "--channels=1", "--format=float32le"]
    with pulse(), (recording := tmp_path / "speaker.raw").open("wb") as raw:
        talk = live()
        talk.play(shared / "speech/sirius/questions_what_is_the_capital_of_italy.flac")
        assert talk.next_reply() == "The capital of Italy is Rome."
        time.sleep(4.5)
        talk.speak("Who was the father of")
        assert talk.next_reply() == "Of who?"
        time.sleep(1.5)
        with subprocess.Popen([*record, "--latency-msec=30"], stdout=raw) as recorder:
            try:
                talk.speak("Elizabeth the second")
                assert talk.next_reply() == "George VI was the father of Elizabeth II."
                time.sleep(4)
            finally:
                recorder.terminate()
        talk.process.send_signal(signal.SIGINT)
        assert talk.process.wait(10) == 130
    heard = assistant.second.recognise(trimmed(np.fromfile(recording, np.float32))).text
    assert "father" in words.split(heard)
    assert {each.status for each in wikidata.requests} == {200}


@pytest.mark.realtime
def test_a_named_microphone_unplugged_in_mid_turn_loses_nothing(pulse, live):
    with pulse():
        talk = live("--microphone", "PULSE", "--push-to-talk", "--patience-s", "20")
        print(file=talk.process.stdin, flush=True)
        talk.speak("What is the capital of")
    talk.until_notice("has stopped")
    with pulse():
        talk.until_notice("Listening again")
        talk.speak("Canada?")
        assert "Ottawa" in talk.next_reply()
        talk.process.send_signal(signal.SIGINT)
        assert talk.process.wait(10) == 130


@pytest.mark.realtime
def test_a_microphone_that_the_sound_server_swapped_for_silence_is_found_again(pulse, live):
    with pulse():
        talk = live()
        subprocess.run(["pactl", "unload-module", "1"], check=True)
        subprocess.run(
            ["pactl", "load-module", "module-null-sink", "sink_name=mic", "norewinds=1"], check=True
        )
        talk.until_notice("muted or unplugged")
        time.sleep(3)
        talk.speak("What is the capital of Canada?")
        assert "Ottawa" in talk.next_reply()
        talk.until_notice("Listening again")


def test_an_unknown_device_is_refused_with_those_there_are(pulse, hearout):
    with pulse():
        done = hearout("--offline", "--speaker", "gramophone", timeout=60)
    assert "No speaker is called 'gramophone'" in done.stderr and "pulse" in done.stderr

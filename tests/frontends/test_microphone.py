"""A whole conversation through a PulseAudio virtual microphone and speaker."""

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
    # A socket's path must be short, so this is not under tmp_path.
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/native")
        modules = [
            f"module-native-protocol-unix socket={folder}/native auth-anonymous=1",
            "module-null-sink sink_name=mic norewinds=1",
            "module-null-sink sink_name=spk norewinds=1",
        ]
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"]
        with subprocess.Popen([*command, *(f"--load={each}" for each in modules)]) as server:
            try:
                for _ in range(100):
                    if subprocess.run(["pactl", "set-default-sink", "spk"]).returncode == 0:
                        break
                    time.sleep(0.1)
                subprocess.run(["pactl", "set-default-source", "mic.monitor"], check=True)
                yield
            finally:
                server.terminate()


def test_a_repair_on_the_microphone(pulse, assistant, say, tmp_path):
    def speak(text):
        soundfile.write(tmp_path / "said.wav", np.pad(say(text), 4000), 16000)
        subprocess.run(
            ["paplay", "--latency-msec=30", "-d", "mic", tmp_path / "said.wav"], check=True
        )

    def next_reply():
        while (event := json.loads(events.get(timeout=60)))["event"] != "reply":
            pass
        return event["text"]

    events, recording = queue.SimpleQueue(), tmp_path / "speaker.raw"
    command = [sys.executable, "-m", "assistant", "--offline", "--json"]
    record = ["parec", "-d", "spk.monitor", "--rate=16000", "--channels=1", "--format=float32le"]
    with (
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        ) as live,
        recording.open("wb") as raw,
    ):
        try:
            threading.Thread(target=lambda: [events.put(line) for line in live.stdout]).start()
            assert any("Listening" in line for line in live.stderr)
            speak("Who was the father of")
            assert next_reply() == "Of who?"
            time.sleep(1.5)
            with subprocess.Popen([*record, "--latency-msec=30"], stdout=raw) as recorder:
                try:
                    speak("Elizabeth the second")
                    assert next_reply() == "George VI was the father of Elizabeth II."
                    time.sleep(5)
                finally:
                    recorder.terminate()
            live.send_signal(signal.SIGINT)
            assert live.wait(10) == 130
        finally:
            live.kill()
    heard = assistant.second.transcribe(trimmed(np.fromfile(recording, np.float32)))
    assert "father" in words.split(heard)

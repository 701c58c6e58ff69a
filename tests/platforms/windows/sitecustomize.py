"""Stands in for COM and SAPI, under pyttsx3's own driver for Windows.

As SAPI does, it speaks to a file before returning, sends its events later through the message
pump, and serves only the thread that made it.
"""

import sys
import threading
import wave
from types import ModuleType, SimpleNamespace

EVENTS = []
TOKENS = "HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech\\Voices\\Tokens\\"


def token(name):
    attributes = {"Language": "409", "Gender": "Female", "Age": "Adult"}
    return SimpleNamespace(
        Id=f"{TOKENS}TTS_MS_EN-US_{name.upper()}_11.0",
        GetDescription=lambda: f"Microsoft {name} Desktop - English (United States)",
        GetAttribute=attributes.get,
    )


class FileStream:
    def Open(self, path, mode):
        self.file = wave.open(path, "wb")  # noqa: SIM115
        self.file.setparams((1, 2, 22050, 0, "NONE", ""))

    def close(self):
        self.file.close()


class SpVoice:
    AudioOutputStream = None

    def __init__(self):
        self.Voice, self._thread = token("David"), threading.current_thread()

    def GetVoices(self):
        return [token("David"), token("Zira")]

    def Speak(self, text, flags=0):
        if threading.current_thread() is not self._thread:
            raise OSError("The application called an interface that was marshalled for another.")
        level = b"\x00\x20" if "ZIRA" in self.Voice.Id else b"\x00\x10"
        self.AudioOutputStream.file.writeframes(level * 2205 * len(text))
        EVENTS.append(lambda: self.sink._ISpeechVoiceEvents_EndStream(1, 0))


def pump():
    while EVENTS:
        EVENTS.pop(0)()


def module(name, **members):
    made = sys.modules[name] = ModuleType(name)
    vars(made).update(members)
    return made


client = module(
    "comtypes.client",
    CreateObject=lambda name: FileStream() if "stream" in name.lower() else SpVoice(),
    GetEvents=lambda source, sink: setattr(source, "sink", sink),
)
module("comtypes.gen", SpeechLib=SimpleNamespace(SSFMCreateForWrite=3))
module("comtypes", client=client)
module("pythoncom", PumpWaitingMessages=pump)

import pyttsx3.engine  # noqa: E402

pyttsx3.engine.default_engine_by_sys_platform = lambda: "sapi5"

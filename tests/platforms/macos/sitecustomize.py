"""Stands in for AppKit, under pyttsx3's own driver for macOS.

As NSSpeechSynthesizer does, it writes AIFF a little at a time, stops where it is when told to, and
reports only through the main thread's run loop.
"""

import sys
import threading
from types import ModuleType, SimpleNamespace

import soundfile

WAITING, STOPPERS = [], []


class NSObject:
    @classmethod
    def alloc(cls):
        return cls.__new__(cls)

    def init(self):
        self.shouldStop = False
        return self


class Stopper(NSObject):
    addRunLoopStopper_toRunLoop_ = staticmethod(lambda stopper, loop: STOPPERS.append(stopper))
    removeRunLoopStopperFromRunLoop_ = staticmethod(lambda loop: STOPPERS.pop())

    def shouldRun(self):
        return not self.shouldStop


class RunLoop:
    def limitDateForMode_(self, mode):
        return None

    def runMode_beforeDate_(self, mode, date):
        if not WAITING or threading.current_thread() is not threading.main_thread():
            return False
        WAITING.pop(0)()
        return True


class Synthesizer(NSObject):
    availableVoices = staticmethod(lambda: ["com.apple.voice.Daniel", "com.apple.voice.Zira"])
    attributesForVoice_ = staticmethod(
        lambda name: {"VoiceIdentifier": name, "VoiceName": name.rpartition(".")[2]}
    )
    rate = volume = setRate_ = setVolume_ = staticmethod(lambda *_: 1)

    def initWithVoice_(self, voice):
        self._voice, self._left = "", 0
        return self

    def setDelegate_(self, delegate):
        self._delegate = delegate

    def setVoice_(self, voice):
        self._voice = voice

    def startSpeakingString_toURL_(self, text, path):
        self._file, self._left = soundfile.SoundFile(path, "w", 22050, 1, format="AIFF"), len(text)
        WAITING.append(self._go_on)

    def _go_on(self):
        if self._left:
            self._left -= 1
            self._file.write([0.25 if "Zira" in self._voice else 0.125] * 2205)
            WAITING.append(self._go_on)
        else:
            self._file.close()
            self._delegate.speechSynthesizer_didFinishSpeaking_(self, True)

    def stopSpeaking(self):
        self._left = 0


def schedule(interval, target, selector, info, repeats):
    WAITING.append(lambda: target.onPumpFirst_(None))


def module(name, **members):
    made = sys.modules[name] = ModuleType(name)
    vars(made).update(members)
    return made


module("objc", python_method=lambda method: method, super=super)
module("AppKit", NSSpeechSynthesizer=Synthesizer)
module(
    "Foundation",
    NSURL=SimpleNamespace(fileURLWithPath_=str),
    NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=float),
    NSDefaultRunLoopMode="default",
    NSObject=NSObject,
    NSRunLoop=SimpleNamespace(currentRunLoop=RunLoop),
    NSTimer=SimpleNamespace(
        scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=schedule
    ),
)
helper = module(
    "PyObjCTools.AppHelper",
    PyObjCAppHelperRunLoopStopper=Stopper,
    stopEventLoop=lambda: [each.stop() for each in STOPPERS],
)
module("PyObjCTools", AppHelper=helper)

import pyttsx3.engine  # noqa: E402

pyttsx3.engine.default_engine_by_sys_platform = lambda: "nsss"

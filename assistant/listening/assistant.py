"""The models that listen, answer and speak, loaded once for any number of conversations."""

from assistant.arriving import Arriving
from assistant.audio import activity, prosody, speaker_encoder
from assistant.conversation.choice import open_responder
from assistant.rasa.response import Responder
from assistant.settings import Settings
from assistant.speech import wake
from assistant.speech.recogniser import open_recogniser, recogniser_download
from assistant.speech.second_opinion import open_second_opinion
from assistant.speech.speaker import open_speaker, voice_download


def is_set_up(settings: Settings) -> bool:
    """Whether it can listen and speak without downloading anything first."""
    needed = [activity.DOWNLOAD, recogniser_download(settings), voice_download(settings.voice)]
    return all(each.is_ready for each in needed if each)


class Assistant:
    """Unless it `waits`, the models that it can listen without are set up in the background."""

    def __init__(
        self, settings: Settings, actions: Responder | None = None, waits: bool = True
    ) -> None:
        self.settings = settings
        self.actions = actions or open_responder(settings, waits)
        self.may_overhear = not (settings.wake_phrase or settings.push_to_talk)
        self.silero = activity.open_silero()
        self.recogniser = open_recogniser(settings.recogniser, settings.vosk_model)
        self.speaker = open_speaker(settings.voice, settings.spoken_words_per_minute, waits)
        self.second = open_second_opinion(settings, waits)
        self.prosody = Arriving(prosody.DOWNLOAD, prosody.SmartTurn, waits)
        self.encoder = Arriving(speaker_encoder.DOWNLOAD, speaker_encoder.SpeakerEncoder, waits)

    def unprefixed(self, heard: str) -> str:
        """What follows the wake phrase, or all of it."""
        rest = wake.after(self.settings.wake_phrase, heard) if self.settings.wake_phrase else None
        return heard if rest is None else rest

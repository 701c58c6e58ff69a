"""The errors that a user is shown as one line, without a traceback."""


class HearoutError(Exception):
    """Something that the user can put right; the message names the cause."""


class GraphUnreachableError(HearoutError):
    """A remote graph gave no usable reply."""


class NoAudioDeviceError(HearoutError):
    """There is no microphone or speaker to use."""

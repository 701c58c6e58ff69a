"""What is slow to make and always comes out the same, kept between runs of the tests."""

import hashlib
from importlib.metadata import version
from pathlib import Path

import diskcache
import platformdirs

from assistant.speech import neural_voice


def kept(name):
    return platformdirs.user_cache_path("hearout-tests", ensure_exists=True) / name


def remembering(render):
    """NeuralVoice.render, which says each text once for as long as its code stays the same."""
    code = hashlib.sha256(Path(neural_voice.__file__).read_bytes()).hexdigest()

    def remembered(voice, text, speed=1.0):
        model = voice.piper.session._model_path
        key = f"{code} {version('piper-tts')} {Path(model).name} {voice._pace * speed} {text}"
        with diskcache.Cache(kept("speech")) as said:
            if (sound := said.get(key)) is None:
                sound = said[key] = render(voice, text, speed)
        return sound

    return remembered

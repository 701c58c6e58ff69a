"""The models that arrive while Hearout is already listening."""

import pickle

import pytest

from assistant.audio import prosody, speaker_encoder
from assistant.speech import neural_voice, second_opinion, speaker

ARRIVING = [
    neural_voice.download(speaker.NATURAL),
    prosody.DOWNLOAD,
    speaker_encoder.DOWNLOAD,
    *second_opinion.DOWNLOADS.values(),
]


@pytest.mark.parametrize("download", ARRIVING, ids=lambda each: each.name)
def test_each_can_be_handed_to_the_process_that_fetches_it(download):
    assert pickle.loads(pickle.dumps(download)).folder == download.folder

"""Opens ONNX models the one way that suits small models on a small machine."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from assistant.errors import HearoutError

Floats = NDArray[np.float32]


def softmax(scores: Floats) -> Floats:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))


def tokenise(tokenizer: Tokenizer, words: Sequence[str]) -> tuple[list[int], list[int]]:
    """The token ids, and the position of each word's first token."""
    encoding = tokenizer.encode(list(words), is_pretokenized=True)
    starts: dict[int, int] = {}
    for position, word in enumerate(encoding.word_ids):
        if word is not None:
            starts.setdefault(word, position)
    return encoding.ids, list(starts.values())


def open_model(
    path: Path, threads: int = 1, is_full_range: bool = False
) -> onnxruntime.InferenceSession:
    """Weights that use all eight bits overflow on x86 without VNNI, unless it goes more slowly."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Spinning threads and a growing arena would cost a quiet room processor time and memory.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.x64quantprecision", str(int(is_full_range)))
    options.enable_cpu_mem_arena = False
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise HearoutError(f"{path} cannot be read. Delete {path.parent} and retry.") from error

"""Opens ONNX models the one way that suits small models on a small machine."""

from pathlib import Path

import onnxruntime

from assistant.errors import HearoutError


def open_model(path: Path, threads: int = 1) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Spinning threads and a growing arena would cost a quiet room processor time and memory.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise HearoutError(f"{path} cannot be read. Delete {path.parent} and retry.") from error

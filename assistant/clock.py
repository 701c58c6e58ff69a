"""Time in the pipeline is a count of audio samples."""

SAMPLE_RATE_HZ = 16_000
FRAME_SAMPLES = 512
FRAME_S = FRAME_SAMPLES / SAMPLE_RATE_HZ


def samples(duration_s: float) -> int:
    return round(duration_s * SAMPLE_RATE_HZ)


def seconds(sample_count: int) -> float:
    return sample_count / SAMPLE_RATE_HZ

"""A long-lived process gives back the memory that it has finished with."""

import platform

import psutil
import pytest

from assistant import processes


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has to be asked")
def test_freed_memory_between_what_is_kept_is_returned():
    blocks = [b"x" * (50_000 + n % 2) for n in range(4000)]
    kept = blocks[::20]
    del blocks
    before = psutil.Process().memory_info().rss
    processes.return_memory()
    assert kept and before - psutil.Process().memory_info().rss > 100e6

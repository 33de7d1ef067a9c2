"""Keeps a long session small and even."""

import ctypes
import gc
import platform
import sys
from functools import cache

_M_MMAP_THRESHOLD = -3  # From malloc.h.
_LARGE_BLOCK = 128 * 1024


def tune_memory() -> None:
    gc.freeze()  # A full collection would go through every imported module, and stall a frame.
    gc.set_threshold(700, 10, 1)  # They are quick now, and only they free a scene that was left.
    if libc := _glibc():
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)  # A large picture's room then goes back at once.


def release_memory() -> None:
    """Frees the scenes that were left. Left alone, glibc would keep their room, for each thread."""
    gc.collect()
    if libc := _glibc():
        libc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    is_glibc = sys.platform == "linux" and platform.libc_ver()[0] == "glibc"
    return ctypes.CDLL(None) if is_glibc else None

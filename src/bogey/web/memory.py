"""Keeping a server's memory level while games open and close for weeks."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8
"""From glibc's malloc.h."""


def share_one_heap() -> None:
    """Call it before any thread starts.

    glibc gives each thread a heap, and reuses what is freed there for that heap alone. Games are
    opened by whichever thread is free, so one heap after another would grow to hold them all.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def collect_less_often() -> None:
    """Saving a battle makes thousands of short-lived lists, which are freed without help.

    A closed stream does need the collector, and is old by then, so the old are not put off as well.
    """
    gc.freeze()
    gc.set_threshold(20_000, 5, 3)

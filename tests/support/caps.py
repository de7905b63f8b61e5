"""Caps on the memory and the processor time that a piece of work may take. Unix only."""

import resource
import signal
from contextlib import contextmanager

GIGABYTE = 2**30


class Overtime(BaseException):
    """No `Exception`, so that the code under test cannot take it for bad input."""


def cap_memory():
    """Hold this process, for good, to 1 GB of address space."""
    resource.setrlimit(resource.RLIMIT_AS, (GIGABYTE, GIGABYTE))


@contextmanager
def cpu_cap(seconds):
    """Raises `Overtime` where the work has got to. Waiting for a busy machine does not count."""

    def stop(*_):
        raise Overtime(f"still running after {seconds} s of CPU")

    earlier = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, earlier)

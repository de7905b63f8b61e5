"""What one of a server's threads frees, another can use."""

import subprocess
import sys

import pytest

THREADS_IN_TURN = """
import threading, time
from pathlib import Path
from bogey.web.memory import share_one_heap

share_one_heap()
kept, done = [], threading.Semaphore(0)

def work():
    kept.append([bytearray(10_000) for _ in range(2_000)][-1])
    done.release()
    time.sleep(60)

for _ in range(6):
    threading.Thread(target=work, daemon=True).start()
    done.acquire()
    print(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_six_threads_that_each_use_20_megabytes_in_turn_need_no_more_than_one():
    printed = subprocess.check_output([sys.executable, "-c", THREADS_IN_TURN], text=True)
    first, *_, last = map(int, printed.split())
    assert last - first < 10_000

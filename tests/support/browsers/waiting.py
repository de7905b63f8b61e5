"""Waiting for a browser, which may be slow on a busy machine."""

import time

from selenium.common import WebDriverException

PATIENCE = 60


def wait_until(check, expectation):
    """Give what `check` gives, once that is true. A page may be half loaded when it is asked."""
    give_up = time.monotonic() + PATIENCE
    failure = None
    while time.monotonic() < give_up:
        try:
            if result := check():
                return result
        except WebDriverException as error:
            failure = error
        time.sleep(0.03)
    raise AssertionError(f"waited in vain until {expectation}") from failure

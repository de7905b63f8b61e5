"""Blue can tell no declared secret of Red's, and would if it leaked."""

import pytest
from support.secrets.staging import staged


@pytest.mark.parametrize("secret", staged(), ids=lambda secret: secret.name)
def test_a_staged_secret_is_kept_and_its_planted_leak_is_caught(secret):
    assert secret.check()

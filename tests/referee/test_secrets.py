"""Blue can tell no declared secret of Red's, and would if it leaked."""

import pytest
from support.secrets import equipment, fields, keys
from support.secrets.declared import KINDS
from support.secrets.public import PUBLIC_FIELDS, PUBLIC_KEYS
from support.secrets.staging import staged
from support.twins import Leak, encoded

from bogey.referee.codec import layout_of, record_classes


@pytest.mark.parametrize("secret", staged(), ids=lambda secret: secret.name)
def test_a_staged_secret_is_kept_and_its_planted_leak_is_caught(secret):
    assert secret.check()


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "staged"])
def test_every_declared_secret_is_kept_and_its_planted_leak_is_caught(kind):
    failures, secrets = [], list(KINDS[kind]())
    for secret in secrets:
        try:
            secret.check(encoded)
        except AssertionError as failure:
            failures.append(f"{secret.name}: {str(failure).splitlines()[0]}")
    assert secrets
    assert not failures, "\n".join(failures)


def test_the_control_equipment_that_is_said_to_show_does():
    for sign in equipment.signs():
        with pytest.raises(Leak, match="can tell the twins apart"):
            sign.check(encoded)


def test_nothing_is_listed_as_public_that_is_not_declared():
    assert PUBLIC_KEYS - dict(keys.declared()).keys() == set()
    classes = {kind.__name__: kind for kind in record_classes()}
    for name, public in PUBLIC_FIELDS.items():
        assert public - set(layout_of(classes[name]).fields) == set()
    assert len(list(fields.declared())) > 100

"""A refusal may be shown on a page, so it is a sentence and never a field's path."""

import pytest
from support.served import Served
from support.serving import serving


@pytest.fixture(scope="module")
def blue(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as server:
        game = Served(server)
        yield server.client(game.tokens["Blue"], game.id)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"text": "  "}, "The message is empty; type something to send"),
        ({"text": ""}, "Fill in the text."),
        ({}, "Fill in the text."),
        ({"text": "a" * 2001}, "Keep the text to 2,000 characters."),
        ({"text": 7}, "Give the text in words."),
        ({"text": "Hello", "too": "all"}, "There is no field 'too'."),
    ],
)
def test_a_bad_message_is_refused_in_plain_words(blue, body, said):
    answer = blue.post("chat", json=body)
    assert (answer.status_code, answer.json()["detail"]) == (422, said)

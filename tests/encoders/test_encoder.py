from random import Random

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins import Dialogue, Schema, Slot, Turn
from dst_plugins.encoders.encoder import Encoder, padded
from dst_plugins.encoders.int8 import Int8Linear
from dst_plugins.encoders.supervision import transitions

TEXTS = st.lists(
    st.sampled_from(["Oslo", "please", " ", " ", ". ", "\n", "[SEP]", "é", "東", "👍", "\ud83d", "\x00"]),
    max_size=80,
).map("".join)


@pytest.fixture(scope="module")
def encoder(tiny_encoder):
    return Encoder.pretrained(str(tiny_encoder)).eval()


def test_special_tokens_in_a_text_stay_text(encoder):
    tokens = encoder.tokenizer("[SEP] [CLS]")
    assert not {encoder.tokenizer.start, encoder.tokenizer.separator} & set(tokens.ids)
    assert tokens.quote(0, len(tokens) - 1) == "[SEP] [CLS]"


def test_a_quote_is_whole_words_as_typed(encoder):
    assert encoder.tokenizer("to \ud83d İZmir, please").quote(3, 3) == "İZmir"


def test_a_quote_takes_a_number_whole(encoder):
    tokens = encoder.tokenizer("owing -1,150")
    last = len(tokens) - 1
    assert (tokens.quote(last, last), tokens.quote(last, last, counts=True)) == ("1,150", "-1,150")


@given(text=TEXTS, size=st.integers(8, 20))
def test_windows_leave_no_token_out(encoder, text, size):
    tokenizer = encoder.tokenizer
    windows = list(tokenizer.windows(text, size))
    read = iter("".join(windows))
    tokens = tokenizer(text)
    assert all(text[start] in read for start in tokens.starts)
    assert all(
        len(tokenizer(window)) <= size + len("please") for window in windows
    )  # a cut word is spelt out


def test_a_value_on_the_edge_of_a_window_is_whole_in_another(encoder):
    for before in range(20, 40):
        text = "please " * before + "Oslo" + " please" * 40
        assert any("Oslo" in window for window in encoder.tokenizer.windows(text, 32))


def test_padding_changes_nothing(encoder):
    rows = [[2, 50, 51, 3], [2, *range(40, 80), 3], [2, 60, 3]]
    with torch.no_grad():
        together = encoder(padded(rows), [len(row) for row in rows])
        for row, states in zip(rows, together, strict=True):
            torch.testing.assert_close(
                states[: len(row)], encoder.model(torch.tensor([row]))[0][0], atol=1e-5, rtol=0
            )


def test_int8_is_close_to_fp32_and_exactly_the_same_in_any_batch():
    torch.manual_seed(0)
    linear, inputs = torch.nn.Linear(64, 32), torch.randn(3, 16, 64)
    inputs[1] *= 1000
    quantized = Int8Linear(linear)
    assert torch.equal(quantized(inputs)[:1], quantized(inputs[:1]))
    torch.testing.assert_close(quantized(inputs)[0], linear(inputs[0]), atol=0.03, rtol=0)


def test_a_reset_teaches_nothing_against_the_users_words():
    schema, state = Schema([Slot("city")]), {"city": "Oslo|Christiania"}
    turns = [Turn(user, state=state) for user in ("to Oslo", "thanks", "I said Oslo")]
    steps = transitions(Dialogue("d", turns, schema), schema, Random(0), resets=1)
    assert [(step.before, step.changes) for step in steps] == [({}, state), ({}, {}), ({"city": "Oslo"}, {})]

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from dst_plugins import Turn
from dst_plugins.trackers.streaming.layout import WINDOW_EXCHANGES, WINDOW_TOKENS
from dst_plugins.trackers.streaming.windows import USER_CHARACTERS, exchanges, gather_windows, history


@given(st.lists(st.sampled_from([" ", " ", " ", ", ", ". ", "\n"]), max_size=600))
def test_every_word_of_a_long_message_is_whole_in_some_piece(gaps):
    words = [f"word{n}x" for n in range(len(gaps))]
    pieces = [user for _, user in exchanges(Turn("".join(map(str.__add__, words, gaps)), "Well?"))]
    assert all(len(piece) <= USER_CHARACTERS for piece in pieces)
    assert {word.strip(",.") for piece in pieces for word in piece.split()} == set(words)


def test_a_message_without_spaces_is_read_to_its_end():
    message = "".join(chr(0x4E00 + n) for n in range(2000))
    assert "".join(user for _, user in exchanges(Turn(message))) == message


def test_history_is_newest_first_and_bounded():
    recent, own = history([Turn(str(n)) for n in range(100)])
    assert ([user for _, user in recent], own) == ([str(n) for n in range(99, 99 - WINDOW_EXCHANGES, -1)], 1)


@given(st.lists(st.lists(st.integers(3, 500), min_size=1, max_size=WINDOW_EXCHANGES), min_size=1, max_size=4))
def test_windows_hold_the_newest_tokens(windows):
    lengths = np.array([window + [0] * (WINDOW_EXCHANGES - len(window)) for window in windows])
    starts = 1000 * np.arange(lengths.size).reshape(lengths.shape)
    rows, ages = gather_windows(starts, lengths, multiple=8)
    for turn, window in enumerate(windows):
        tokens = [(starts[turn, age] + n, age) for age, length in enumerate(window) for n in range(length)]
        real = ages[turn] < WINDOW_EXCHANGES
        assert (
            list(zip(rows[turn, real], ages[turn, real], strict=True))
            == tokens[: max(WINDOW_TOKENS, window[0])]
        )

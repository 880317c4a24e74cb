from hypothesis import example, given
from hypothesis import strategies as st

from dst_plugins.trackers.streaming import text
from dst_plugins.trackers.streaming.text import CAN_END, CAN_START, CAPITAL, GLUED, USER

PARTS = [
    " ",
    "  ",
    "\n",
    "\t",
    "\xa0",
    "\x1c",
    "\u200b",
    "\u0301",
    "İ",
    "ß",
    "東京",
    "😀",
    "##",
    "[SEP]",
    "a",
    "Bo",
]
MESSAGES = st.lists(st.sampled_from(PARTS) | st.text(max_size=4), max_size=12).map("".join)


@given(MESSAGES, MESSAGES)
@example("", "")
@example("x" * 101, " a@b.co ")
def test_word_by_word_gives_the_tokenizers_own_tokens(shipped, system, user):
    vocabulary = shipped._vocabulary
    for given_as, whole in ((system, user), (system, user)), (user, (user,)):
        tokens, expected = vocabulary.tokenize([given_as]), vocabulary.tokenizer.encode(*whole)
        assert tokens.ids.tolist() == expected.ids
        assert [*map(tuple, tokens.offsets.tolist())] == expected.offsets
        assert (tokens.flags & USER).tolist() == expected.type_ids


def test_the_words_that_are_kept_are_bounded(shipped, monkeypatch):
    monkeypatch.setattr(text, "_WORDS_KEPT", 10)
    shipped._vocabulary.tokenize([" ".join(f"w{number}" for number in range(25)), "東" * 300])
    kept = shipped._vocabulary._split.__self__
    assert len(kept) <= 10
    assert "東" * 300 not in kept


def test_flags_mark_the_speaker_the_ends_of_words_and_capitals(shipped):
    tokens = shipped._vocabulary.tokenize([("Who?", "a kayaker")])
    whole = CAN_START + CAN_END
    system, user = [whole + CAPITAL, whole + GLUED], [whole, CAN_START, GLUED + CAN_END]
    assert tokens.flags.tolist() == [0, *system, 0, *(USER + flags for flags in user), USER]

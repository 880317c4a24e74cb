"""The sizes, codes and file names that the network, its engines and its training agree on."""

from dataclasses import dataclass
from enum import IntEnum

WEIGHTS = "model.safetensors"
TOKENIZER = "tokenizer.json"
ENCODER_GRAPH = "encoder.onnx"
READER_GRAPH = "reader.onnx"

WINDOW_EXCHANGES = 12  # also the age that marks padding
WINDOW_TOKENS = 384
MASKED = -1e4  # a logit low enough for any softmax, and within half precision

# A slot's `held` index is one of these, or the row of its value's probe.
EMPTY, NO_PREFERENCE, FIRST_HELD = range(3)


class Operation(IntEnum):
    KEEP = 0
    CLEAR = 1
    DONTCARE = 2
    SET = 3
    ADD = 4  # to a list
    REMOVE = 5  # from a list


class Kind(IntEnum):
    PADDING = 0
    REQUEST_ONLY = 1
    TEXT = 2
    NUMBER = 3
    CHOICE = 4
    YES_NO = 5
    TEXT_LIST = 6
    CHOICE_LIST = 7


@dataclass(frozen=True, kw_only=True)
class Shape:
    vocabulary: int
    positions: int
    encoder_width: int
    encoder_layers: int
    encoder_heads: int
    encoder_inner: int
    reader_width: int
    reader_layers: int
    reader_heads: int
    reader_inner: int
    probe_width: int
    copy_width: int = 0  # of the match between a slot and another whose value it may take
    cased: bool = False  # tokens are marked where they start with a capital
    clipped: bool = False  # the inputs of the encoder's feed-forward layers have a fixed range
    shortlist: int = 0  # slots that go on past the reader's first layer, or a fifth if that is more; 0: all

    @property
    def meaning_width(self) -> int:
        """A text's meaning is the mean of its tokens' keys and values, with which their memory begins."""
        return 2 * self.reader_width

    @property
    def memory_width(self) -> int:
        """A token's key, value, start and end keys, word vector, and three flags."""
        return 3 * self.reader_width + self.probe_width + 3

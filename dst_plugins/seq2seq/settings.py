"""The `model` section of a sequence tracker's recipe. The defaults are the paper's."""

from typing import Any, Literal

from pydantic import BaseModel, Field


class NetworkSettings(BaseModel, extra="forbid"):
    width: int = Field(default=300, gt=0)  # of the word vectors
    dropout: float = Field(default=0.1, ge=0, lt=1)
    word_dropout: float = Field(default=0, ge=0, lt=1)  # the share of input words read as unknown in training
    roles: bool = False  # tells the encoder who said each word, and how many turns ago
    shapes: bool = False  # tells it each word's case, digits and spacing
    read_copies: bool = False  # tells the decoder where in the input its last word stands


class SequenceSettings(BaseModel, extra="forbid"):
    network: NetworkSettings = NetworkSettings()

    target: Literal["state", "changes", "program"] = "state"
    context: int | None = Field(default=None, ge=0)  # earlier turns that are read; by default, all that fit
    agent: bool = True  # whether the system's words are read
    whole_names: bool = False  # a slot's name is one word, not a separator, its domain and its short name
    max_input: int = Field(default=1024, ge=32)  # words of conversation
    max_output: int = Field(default=256, gt=0)
    piece: int = Field(default=100, ge=8)  # a message of more words is tracked piece by piece

    beams: int = Field(default=10, gt=0)
    constrained: bool = False  # only well-formed output can be decoded

    glove: str | None = None  # a GloVe text file, to start the word vectors from
    min_count: int = Field(default=2, gt=0)  # rarer words are unknown
    copy_first: bool = False  # words that could always be copied in training are never generated
    hide_values: float = Field(default=0, ge=0, le=1)  # the share of free-text value words read as unknown
    forget: float = Field(default=0, ge=0, lt=1)  # the share of the previous state hidden, as by a reset
    buckets: int = Field(default=1, gt=0)  # groups of like length that a step's turns are run in

    def to_dict(self) -> dict[str, Any]:
        """For the model's config, which has no use for a path on the machine that trained it."""
        return {**dict(self), "network": dict(self.network), "glove": None}

"""A TripPy recipe's `model` section. The defaults are the paper's."""

from pydantic import BaseModel, Field


class Settings(BaseModel, extra="forbid"):
    encoder: str = "google-bert/bert-base-uncased"  # a Hub id or a folder
    max_tokens: int = Field(180, ge=96)
    history: int | None = Field(None, ge=0)  # earlier turns to read; by default, as many as fit
    dropout: float = Field(0.3, ge=0, lt=1)
    gate_weight: float = Field(0.8, gt=0, lt=1)  # each of the other losses gets half of the rest

    # Beyond the paper
    slot_attention: bool = False  # each slot pools the tokens for itself
    system_spans: bool = False  # a span may lie in the system's text, so unknown values can be offered
    choices: bool = False  # a slot with allowed values is also classified, so paraphrases count
    withdrawals: bool = False  # a gate that empties a slot
    resets: float = Field(0, ge=0, le=1)  # the share of training turns before which a slot is emptied

    # Cheaper training
    encoder_dropout: float | None = Field(None, ge=0, lt=1)  # by default, the encoder's own
    train_embeddings: bool = True
    head_rate: float = Field(1, gt=0)  # the heads' learning rate, as a multiple of the encoder's

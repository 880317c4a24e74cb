"""A COMER recipe's `model` section. The defaults are the paper's."""

from pydantic import BaseModel, Field


class Settings(BaseModel, extra="forbid"):
    encoder: str = "google-bert/bert-large-uncased"  # a Hub id or a folder
    width: int = Field(512, gt=0)  # even; `multiple_of` breaks pydantic 1 beside hypothesis
    layers: int = Field(2, gt=0)  # of each LSTM
    dropout: float = Field(0.5, ge=0, lt=1)
    max_steps: int = Field(20, gt=3)  # of the decoder, at each level
    train_output: bool = True  # the output table, which the paper calls fixed and its code trains

    # The paper's ablations turn these off
    hierarchical_attention: bool = True
    mlp: bool = True
    share_parameters: bool = True
    local_order: bool = True
    nested: bool = True
    block_gradients: bool = True

    # Beyond the paper
    copying: bool = False  # tokens are copied from the inputs; only those of known values are generated
    constrained: bool = False  # only well-formed states over the schema can be written
    changes_only: bool = False  # the decoder writes what changed, not the whole state
    resets: float = Field(0, ge=0, le=1)  # the share of training turns before which a slot is emptied

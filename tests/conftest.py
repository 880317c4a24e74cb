import os
import string
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data_dir():
    """The folder of public corpora."""
    if not os.environ.get("DST_PLUGINS_DATA"):
        pytest.skip("needs the corpora: set DST_PLUGINS_DATA to their folder")
    return Path(os.environ["DST_PLUGINS_DATA"]).resolve()


@pytest.fixture(scope="session")
def letter_encoder(tmp_path_factory):
    """The folder of a tiny, untrained BERT that reads letter by letter."""
    torch = pytest.importorskip("torch")
    from tokenizers.implementations import BertWordPieceTokenizer
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    letters = string.ascii_lowercase + string.digits
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *string.punctuation]
    vocabulary = {piece: n for n, piece in enumerate(pieces + [f"##{letter}" for letter in letters])}
    folder = tmp_path_factory.mktemp("letter-encoder")
    BertWordPieceTokenizer(vocabulary).save(str(folder / "tokenizer.json"))
    PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json")).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    BertModel(BertConfig(vocab_size=len(vocabulary), **sizes)).save_pretrained(folder)
    return folder

import os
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

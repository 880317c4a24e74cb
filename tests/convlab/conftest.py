import tarfile
from importlib.util import find_spec

import pytest


@pytest.fixture(autouse=True, scope="package")
def _needs_convlab():
    if (spec := find_spec("convlab")) is None or spec.origin is None:
        pytest.skip("needs ConvLab: make install-convlab")


@pytest.fixture(scope="session")
def convlab_data(data_dir, tmp_path_factory):
    """A folder laid out like ConvLab's `data/`, with no `preprocess.py`."""
    folder = tmp_path_factory.mktemp("convlab-data")
    with tarfile.open(data_dir / "convlab" / "multiwoz.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    corpus = folder / "unified_datasets" / "multiwoz21"
    corpus.mkdir(parents=True)
    (corpus / "data.zip").symlink_to(data_dir / "multiwoz21" / "data.zip")
    return folder


@pytest.fixture(scope="session")
def simulation(convlab_data):
    import dst_convlab

    return dst_convlab.Simulation(convlab_data)

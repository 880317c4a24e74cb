"""What the wheel holds."""

import re
from email import message_from_bytes
from pathlib import PurePosixPath
from zipfile import ZipFile

import pytest

PACKAGES = {"dst_plugins", "dst_rasa", "dst_convlab"}
SHIPPED_MODEL = "dst_plugins/trackers/streaming/model"


@pytest.fixture(scope="module")
def files(wheel):
    """Contents by name, with the metadata's folder named `info`."""
    with ZipFile(wheel) as archive:
        return {re.sub(r"^[^/]+\.dist-info", "info", name): archive.read(name) for name in archive.namelist()}


def test_it_holds_three_typed_packages(files):
    assert {name.split("/")[0] for name in files} == {*PACKAGES, "info"}
    assert {f"{package}/py.typed" for package in PACKAGES} <= files.keys()


def test_it_holds_the_licence_and_the_credits(files):
    assert message_from_bytes(files["info/METADATA"])["License-Expression"] == "Apache-2.0"
    assert b"Apache License" in files["info/licenses/LICENSE"]
    assert b"all-MiniLM-L6-v2" in files["info/licenses/NOTICE"]


def test_the_credits_name_all_that_the_shipped_model_learnt_from(files):
    from dst_plugins.training import Recipe

    notice = " ".join(files["info/licenses/NOTICE"].decode().split())
    credits = [source.credit for source in Recipe.load("configs/streaming/shipped.yml").data]
    parts = [part for credit in credits for part in credit.split("; ") if not part.startswith("this project")]
    assert parts
    assert [part for part in parts if part not in notice] == []


def test_it_holds_every_recipe(files, root):
    recipes = {f"dst_plugins/{path.relative_to(root).as_posix()}" for path in root.glob("configs/*/*.yml")}
    assert recipes == {name for name in files if name.startswith("dst_plugins/configs/")}


def test_it_holds_no_corpus_cache_test_or_other_model(files):
    def belongs(path):
        if str(path.parent) == SHIPPED_MODEL:
            return path.suffix in {".json", ".md", ".onnx", ".safetensors"}
        source = path.suffix in {".py", ".typed", ".yml", ".html", ".css", ".js"}
        return path.parts[0] == "info" or (source and not path.name.startswith(("test_", "conftest", ".")))

    assert [name for name in files if not belongs(PurePosixPath(name))] == []
    assert sum(map(len, files.values())) < 40_000_000


def test_it_holds_no_path_of_the_machine_that_made_it(files):
    local = re.compile(rb"(?<![\w.:/-])/(?:home|root|tmp|work|Users)/\w")
    assert [name for name, content in files.items() if local.search(content)] == []

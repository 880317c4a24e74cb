import sys

import pytest

from dst_plugins import registry


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a one-module plugin where `importlib.metadata` finds it, and forgets it afterwards."""
    site = tmp_path / "site"
    site.mkdir()
    monkeypatch.syspath_prepend(site)
    names = []

    def install(name, source):
        (site / f"{name}.py").write_text(source)
        info = site / f"{name}-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[dst_plugins]\n{name} = {name}\n")
        names.append(name)
        registry.cache_clear()
        return site

    yield install
    registry.cache_clear()
    for name in names:
        sys.modules.pop(name, None)

import subprocess
import sys

import pytest

import dst_plugins
from dst_plugins import ModelError, registry

BUILT_IN = {"streaming", "pointer-generator", "transformer", "comer", "trippy"}


def plugin(*calls, hook="register_trackers(register)"):
    return f"""
from dst_plugins import Tracker, hookimpl

class Mine(Tracker):
    def predict(self, contexts): ...

@hookimpl
def {hook}:
    {"; ".join(calls)}
"""


def test_the_built_in_plugins_are_sound():
    assert set(registry().trackers) >= BUILT_IN
    assert registry().problems == []


def test_a_plugin_is_found_and_loaded(install):
    install("mine", plugin("register('mine', Mine)"))
    assert registry().tracker("mine").provider == "mine"
    assert type(dst_plugins.load("mine")).__name__ == "Mine"


@pytest.mark.parametrize(
    "source",
    [
        "import a_module_that_is_not_installed",
        "def broken(:",
        "raise SystemExit(3)",
        plugin("1 / 0"),
        plugin("raise SystemExit(3)"),
        plugin("register('x', Mine, sumary='')"),
        plugin("pass", hook="register_tracker(register)"),
        plugin("pass", hook="register_trackers(add)"),
    ],
    ids=["import", "syntax", "exit", "hook raises", "hook exits", "keyword", "hook name", "hook argument"],
)
def test_a_broken_plugin_is_named_and_leaves_the_others_working(install, caplog, source):
    install("a_broken", source)
    install("b_sound", plugin("register('sound', Mine)"))
    assert BUILT_IN | {"sound"} <= set(registry().trackers)
    [problem] = registry().problems
    assert "a_broken" in problem
    assert caplog.messages == [problem]


def test_a_clash_names_both_and_never_displaces_a_built_in(install):
    install("aaa", plugin("register('streaming', Mine)", "register('other', Mine)"))
    assert registry().tracker("streaming").provider == "dst-plugins"
    assert registry().tracker("other").provider == "aaa"
    assert registry().problems == ["tracker 'streaming' from aaa is ignored: dst-plugins has that name"]


@pytest.mark.parametrize(
    "body", ["import not_installed", "def broken(:", "raise RuntimeError('no driver')", ""]
)
def test_a_tracker_that_fails_on_first_use_is_named(install, body):
    site = install("lazy", plugin("register('lazy', 'lazy_tracker:Lazy')"))
    (site / "lazy_tracker.py").write_text(body)
    with pytest.raises(ModelError, match="'lazy' from lazy failed to import"):
        dst_plugins.load("lazy")
    sys.modules.pop("lazy_tracker", None)


def test_a_reader_that_fails_on_first_use_is_named(install):
    install("lazy", plugin("register('csv', 'absent:read', detect=bool)", hook="register_readers(register)"))
    with pytest.raises(ModelError, match="'csv' from lazy failed to import"):
        registry().readers["csv"].reader()


@pytest.mark.parametrize("module", ["absent", "absent.part"])
def test_a_missing_module_comes_with_its_install_command(install, module):
    install(
        "needy", plugin(f"register('needy', Mine, requires=['json', '{module}'], install='pip install it')")
    )
    with pytest.raises(ModelError, match=f"needs {module}: pip install it"):
        dst_plugins.load("needy")


def test_discovery_imports_nothing_heavy():
    code = "import sys, dst_plugins; dst_plugins.registry(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"torch", "transformers", "onnxruntime", "numpy", "convlab", "rasa"} & set(modules.split())

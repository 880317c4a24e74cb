"""Any dialogue state tracker in ConvLab-3. ConvLab is slow to import, so it is imported on first use."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from dst_convlab.installation import require_convlab

if TYPE_CHECKING:
    from dst_convlab.simulation import Simulation
    from dst_convlab.tracker import StateTracker
    from dst_convlab.upstream import RulePolicy, use_data

__all__ = ["RulePolicy", "Simulation", "StateTracker", "use_data"]

_MODULES = {
    "RulePolicy": "upstream",
    "Simulation": "simulation",
    "StateTracker": "tracker",
    "use_data": "upstream",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    require_convlab()
    return resolve_name(f"{__name__}.{_MODULES[name]}:{name}")

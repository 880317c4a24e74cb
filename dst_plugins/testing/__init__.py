"""The pytest suite that every tracker should pass. See `TrackerConformance`."""

import pytest

pytest.register_assert_rewrite(f"{__name__}.conformance", f"{__name__}.checks")

from dst_plugins.testing.conformance import TrackerConformance  # noqa: E402

__all__ = ["TrackerConformance"]

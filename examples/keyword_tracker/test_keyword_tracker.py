import pytest

import dst_plugins
from dst_plugins.testing import TrackerConformance


class TestKeywordTracker(TrackerConformance):
    @pytest.fixture
    def tracker(self):
        return dst_plugins.load("keyword")

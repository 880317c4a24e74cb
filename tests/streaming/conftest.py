import pytest

import dst_plugins


@pytest.fixture(scope="session")
def shipped():
    return dst_plugins.load("streaming")


@pytest.fixture(scope="session")
def on_cuda():
    if not pytest.importorskip("torch").cuda.is_available():
        pytest.skip("needs a GPU")
    return dst_plugins.load("streaming", device="cuda")


@pytest.fixture(scope="session")
def hire():
    return dst_plugins.Schema.from_dict(
        {
            "slots": {
                "name": {"description": "name of the customer"},
                "email": {"description": "e-mail address of the customer"},
                "kayaks": {"description": "number of kayaks", "type": "number"},
                "lake": {
                    "description": "which lake",
                    "values": ["Windermere", "Coniston Water", "Ullswater"],
                },
                "guide": {"description": "wants a guide", "type": "boolean"},
                "gear": {
                    "description": "gear to hire",
                    "values": ["wetsuit", "helmet", "map"],
                    "multiple": True,
                },
                "price": {"description": "cost of the hire", "request_only": True},
            }
        }
    )

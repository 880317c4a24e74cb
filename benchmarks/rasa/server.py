"""Trains and serves Rasa bots through Rasa's own command line, on loopback. The tests use it too."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import requests

_START_SECONDS = 600


def rasa(folder: Path, *arguments: object, log: str, **environment: str) -> subprocess.Popen:
    """Starts a `rasa` command in `folder`, with its output in the file `log` there."""
    environment = {
        **os.environ,
        "RASA_TELEMETRY_ENABLED": "false",
        "TF_CPP_MIN_LOG_LEVEL": "2",
        **environment,
    }
    with (folder / log).open("w") as output:
        command = [sys.executable, "-m", "rasa", *map(str, arguments)]
        return subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)


def train(folder: Path, **environment: str) -> Path:
    if rasa(folder, "train", "--fixed-model-name", "model", log="train.log", **environment).wait():
        raise RuntimeError(f"rasa train failed:\n{(folder / 'train.log').read_text()[-4000:]}")
    return folder / "models" / "model.tar.gz"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder: Path, *arguments: object, **environment: str) -> None:
        port = free_port()
        self.url, self.log = f"http://127.0.0.1:{port}", folder / f"run-{port}.log"
        arguments = ("run", "--enable-api", "--interface", "127.0.0.1", "--port", port, *arguments)
        self.process = rasa(folder, *arguments, log=self.log.name, **environment)

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(requests.ConnectionError):
                if requests.get(f"{self.url}/status").ok:
                    return
            time.sleep(0.5)
        raise RuntimeError(f"rasa run failed:\n{self.log.read_text()[-4000:]}")

    def say(self, sender: str, message: str) -> str:
        replies = self._call("POST", "webhooks/rest/webhook", {"sender": sender, "message": message})
        return " ".join(reply.get("text", "") for reply in replies)

    def tracker(self, sender: str) -> dict[str, Any]:
        return self._call("GET", f"conversations/{sender}/tracker")

    def slots(self, sender: str) -> dict[str, Any]:
        """The filled ones."""
        return {name: value for name, value in self.tracker(sender)["slots"].items() if value is not None}

    def add_events(self, sender: str, *events: dict[str, Any]) -> None:
        self._call("POST", f"conversations/{sender}/tracker/events", events)

    def _call(self, method: str, path: str, body: Any = None) -> Any:
        response = requests.request(method, f"{self.url}/{path}", json=body, timeout=300)
        response.raise_for_status()
        return response.json()


@contextmanager
def running(*servers: Server) -> Iterator[tuple[Server, ...]]:
    try:
        for server in servers:
            server.wait_until_ready()
        yield servers
    finally:
        for server in servers:
            server.process.kill()
            server.process.wait()

"""Chooses where a torch model runs, without importing torch before it is needed."""

from importlib import import_module
from importlib.util import find_spec
from shutil import which

from dst_plugins.core.errors import ModelError
from dst_plugins.core.registry import INSTALL_TORCH

_TORCH_MODULES = ("torch", "transformers", "accelerate")


def require_torch(purpose: str) -> None:
    if missing := [name for name in _TORCH_MODULES if find_spec(name) is None]:
        raise ModelError(f"{purpose} needs {', '.join(missing)}: {INSTALL_TORCH}")


def torch_device(device: str, threads: int | None = None) -> str:
    """Resolves "auto", refuses a GPU that is not there, and bounds torch's threads."""
    require_torch(f"device {device!r}")
    torch = import_module("torch")
    if threads:
        torch.set_num_threads(threads)
    gpus = torch.cuda.device_count()
    if gpus and device != "cpu":
        torch.backends.cuda.enable_cudnn_sdp(False)  # it compiles a kernel for every new sequence length
    if device == "auto":
        return "cuda" if gpus else "cpu"
    if device != "cpu" and int(device.partition(":")[2] or 0) >= gpus:
        raise ModelError(f"device {device!r} was asked for, but torch finds {gpus} CUDA devices")
    return device


def batch_device(device: str) -> str:
    """For a batch job, "auto" is a GPU wherever torch has one. Without NVIDIA's tools, torch is not asked."""
    usable = device == "auto" and which("nvidia-smi") and all(map(find_spec, _TORCH_MODULES))
    return torch_device(device) if usable else device

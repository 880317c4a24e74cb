"""The torch modules. The graphs that ONNX Runtime serves are exported from them."""

from torch import nn

from dst_plugins.trackers.streaming.layout import Shape
from dst_plugins.trackers.streaming.network.encoder import Encoder
from dst_plugins.trackers.streaming.network.reader import Reader


class Network(nn.Module):
    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__()
        self.shape = shape
        self.encoder = Encoder(shape, dropout)
        self.reader = Reader(shape, dropout)

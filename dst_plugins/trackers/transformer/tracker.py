"""Binds the network to the shared tracker and learner."""

from dst_plugins.seq2seq.learner import SequenceLearner
from dst_plugins.seq2seq.tracker import SequenceTracker
from dst_plugins.trackers.transformer import NAME
from dst_plugins.trackers.transformer.network import Transformer


class TransformerTracker(SequenceTracker):
    name = NAME
    network_class = Transformer


class TransformerLearner(SequenceLearner):
    Settings = Transformer.Settings
    tracker_class = TransformerTracker

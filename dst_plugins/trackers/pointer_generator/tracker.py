"""Binds the network to the shared tracker and learner."""

from dst_plugins.seq2seq.learner import SequenceLearner
from dst_plugins.seq2seq.tracker import SequenceTracker
from dst_plugins.trackers.pointer_generator import NAME
from dst_plugins.trackers.pointer_generator.network import PointerGenerator


class PointerGeneratorTracker(SequenceTracker):
    name = NAME
    network_class = PointerGenerator


class PointerGeneratorLearner(SequenceLearner):
    Settings = PointerGenerator.Settings
    tracker_class = PointerGeneratorTracker

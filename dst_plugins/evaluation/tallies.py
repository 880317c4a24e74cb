"""Running counts, and the fractions that they give."""

from dataclasses import dataclass, field

_BINS = 10


@dataclass(slots=True)
class Accuracy:
    right: int = 0
    total: int = 0

    def add(self, right: bool) -> None:
        self.right += right
        self.total += 1

    @property
    def value(self) -> float:
        return _fraction(self.right, self.total)


@dataclass(slots=True)
class Retrieval:
    """A wrong value counts against both precision and recall."""

    right: int = 0
    predicted: int = 0
    labelled: int = 0

    def add(self, right: int, predicted: int, labelled: int) -> None:
        self.right += right
        self.predicted += predicted
        self.labelled += labelled

    @property
    def precision(self) -> float:
        return _fraction(self.right, self.predicted)

    @property
    def recall(self) -> float:
        return _fraction(self.right, self.labelled)

    @property
    def f1(self) -> float:
        return _fraction(2 * self.right, self.predicted + self.labelled)

    def to_dict(self) -> dict[str, float]:
        return {"precision": self.precision, "recall": self.recall, "f1": self.f1, "labelled": self.labelled}


@dataclass(slots=True)
class Calibration:
    """How often changes are right, in equal bins of their confidence."""

    bins: list[Accuracy] = field(default_factory=lambda: [Accuracy() for _ in range(_BINS)])
    confidence_sums: list[float] = field(default_factory=lambda: [0.0] * _BINS)

    def add(self, confidence: float, right: bool) -> None:
        index = min(max(int(confidence * _BINS), 0), _BINS - 1)
        self.bins[index].add(right)
        self.confidence_sums[index] += confidence

    @property
    def labelled_bins(self) -> list[tuple[str, Accuracy]]:
        """Each bin, after the confidence at its middle."""
        return [(f"{(index + 0.5) / _BINS:.0%}", part) for index, part in enumerate(self.bins)]

    @property
    def error(self) -> float | None:
        """The expected calibration error, where there was any change."""
        gaps = sum(
            abs(part.right - stated) for part, stated in zip(self.bins, self.confidence_sums, strict=True)
        )
        changes = sum(part.total for part in self.bins)
        return gaps / changes if changes else None


def _fraction(part: int, whole: int) -> float:
    return part / whole if whole else 0.0

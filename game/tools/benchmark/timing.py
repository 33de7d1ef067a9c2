"""What the benchmarks share."""

import statistics
import time
from collections.abc import Callable, Sequence

SIZE = (1920, 1080)


def milliseconds(action: Callable[[], object]) -> float:
    begun = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - begun)


def median_milliseconds(action: Callable[[], object], repeats: int = 9) -> float:
    return statistics.median(milliseconds(action) for _ in range(repeats))


def percentile_99(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[-1]

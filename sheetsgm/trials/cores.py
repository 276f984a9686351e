"""Spreading trial runs over all cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import perf_counter
from typing import TypeVar

J = TypeVar("J")
T = TypeVar("T")

Progress = Callable[[int, int], None]
"""Given how many are done, and of how many."""

_WORTH_IT = 3  # seconds of work left; starting the workers takes about one


def spread(work: Callable[[J], T], jobs: Sequence[J]) -> Iterator[T]:
    """Results in the jobs' order. It starts here, and so learns whether the rest is worth more processes."""
    done, workers = 0, min(os.cpu_count() or 1, 61)  # Windows can wait for no more
    for job in jobs:
        start = perf_counter()
        result = work(job)
        done, seconds = done + 1, perf_counter() - start
        yield result
        if done > 1 and workers > 1 and seconds * (len(jobs) - done) > _WORTH_IT and len(jobs) - done > 1:
            break
    if rest := jobs[done:]:
        pool = ProcessPoolExecutor(min(workers, len(rest)), get_context("spawn"))
        try:
            yield from pool.map(work, rest, chunksize=1 + len(rest) // 200)
        finally:
            pool.shutdown(cancel_futures=True)

"""Spreading trial runs over all cores."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import perf_counter
from typing import Self, TypeVar

J = TypeVar("J")
T = TypeVar("T")

Progress = Callable[[int, int], None]
"""Given how many are done, and of how many."""

_WORTH_IT = 6  # seconds of work left; each worker takes over one to start


class Workers:
    """Work starts in this process, which so learns whether the rest is worth more of them. Those then stay."""

    def __init__(self) -> None:
        self._count = min(os.cpu_count() or 1, 61)  # Windows can wait for no more
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def spread(self, work: Callable[[J], T], jobs: Sequence[J]) -> Iterator[T]:
        """Results in the jobs' order."""
        done = 0
        while done < len(jobs) and not self._pool:
            start = perf_counter()
            result = work(jobs[done])
            done, seconds = done + 1, perf_counter() - start
            yield result
            if min(done, self._count, left := len(jobs) - done) > 1 and seconds * left > _WORTH_IT:
                self._pool = ProcessPoolExecutor(
                    min(self._count, left), get_context("spawn"), gc.set_threshold, gc.get_threshold()
                )
        if self._pool:
            yield from self._pool.map(work, jobs[done:], chunksize=1 + len(jobs) // 200)

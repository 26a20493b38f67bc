"""Where a tournament's games are played: on this process's threads, or on a Ray cluster."""

import logging
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from ochimono._native import Error

# A job is begun again on another worker so often when its own is lost.
RETRIES = 10


@dataclass(frozen=True)
class Workers:
    cores: int
    start: Callable[..., Future[Any]]


@contextmanager
def on_threads(job: Callable[..., Any], threads: int | None) -> Iterator[Workers]:
    cores = threads or len(os.sched_getaffinity(0))
    pool = ThreadPoolExecutor(cores)
    try:
        yield Workers(cores, lambda *arguments: pool.submit(job, *arguments))
    finally:
        pool.shutdown(cancel_futures=True)


def connect(address: str) -> None:
    """A connection that the program already has is used as it is."""
    try:
        import ray
    except ImportError as error:
        raise Error("a cluster needs Ray, which is the extra ochimono[ray]") from error
    if not ray.is_initialized():
        ray.init(address, logging_level=logging.WARNING, log_to_driver=False)


@contextmanager
def on_ray(job: Callable[..., Any], address: str) -> Iterator[Workers]:
    connect(address)
    import ray

    remote_job = ray.remote(max_retries=RETRIES)(job)
    running: dict[Future[Any], Any] = {}

    def start(*arguments: Any) -> Future[Any]:
        task: Any = remote_job.remote(*arguments)
        future: Future[Any] = task.future()
        running[future] = task
        future.add_done_callback(running.pop)
        return future

    try:
        yield Workers(max(int(ray.cluster_resources().get("CPU", 0)), 1), start)
    except ray.exceptions.RayTaskError as error:
        raise Error(f"a worker failed: {error.cause}") from error
    except ray.exceptions.RayError as error:
        raise Error(f"the cluster failed: {error}") from error
    finally:
        for task in list(running.values()):
            ray.cancel(task)

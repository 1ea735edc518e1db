"""Proves that retrying a device holds on to nothing."""

import atexit
import gc
import os
import threading

RETRIES = 300


def holdings():
    gc.collect()
    held = {
        "files": len(os.listdir("/dev/fd")),  # noqa: PTH208
        "threads": threading.active_count(),
        "exit hooks": atexit._ncallbacks(),
    }
    return held, len(gc.get_objects())


def assert_no_leak(attempt):
    attempt()  # imports and caches fill once
    held_before, objects_before = holdings()
    for _ in range(RETRIES):
        attempt()
    held_after, objects_after = holdings()
    assert all(held_after[kind] <= held_before[kind] for kind in held_before), (held_before, held_after)
    assert objects_after - objects_before < RETRIES / 2

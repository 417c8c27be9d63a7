"""Ctrl-C, cancelling, progress, threads and fork."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import netgrow


def endless():
    """It would take hours, so a test that ends has stopped it."""
    return netgrow.powerlaw(range(1, 20_000), kind="continuous", bootstrap=10**7)


def assortativity(seed):
    return netgrow.grow("mm-fitness", 5000, seed=seed).assortativity()


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_call_and_the_next_one_works(threads):
    sent = []

    def interrupt(*_):
        if not sent:
            sent.append(threading.current_thread())
            os.kill(os.getpid(), signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with netgrow.Context(threads=threads, progress=interrupt):
        with pytest.raises(KeyboardInterrupt):
            endless()
        sent[0].join()
        assert assortativity(1) < 0
    signal.signal(signal.SIGINT, previous)


def test_another_thread_can_cancel():
    started = threading.Event()
    context = netgrow.Context(progress=lambda *_: started.set())

    def work():
        with context:
            endless()

    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        started.wait()
        context.cancel()
        assert isinstance(future.exception(), netgrow.CancelledError)
    with context:
        with pytest.raises(netgrow.CancelledError):
            assortativity(1)
        context.resume()
        assert assortativity(1) < 0


def test_an_error_in_the_progress_function_stops_the_call():
    with netgrow.Context(progress=lambda *_: 1 / 0), pytest.raises(ZeroDivisionError):
        endless()


def test_progress_counts_up_and_may_use_the_library():
    seen = []

    def progress(stage, done, total):
        seen.append((done, total, netgrow.theory.exponent(2, 1, 0)))

    with netgrow.Context(threads=1, progress=progress):
        netgrow.powerlaw([1, 1, 2, 5], bootstrap=3)
    assert seen == [(1, 3, 3), (2, 3, 3), (3, 3, 3)]


@pytest.mark.parametrize("progress", [True, False, None])
def test_tqdm_draws_only_when_asked_or_watched(progress, capsys, monkeypatch):
    monkeypatch.setattr("netgrow._progress._DELAY", 0)
    with netgrow.Context(threads=1, progress=progress):
        netgrow.powerlaw([1, 1, 2, 5], bootstrap=3)
    assert ("bootstrapping" in capsys.readouterr().err) == bool(progress)


def test_calls_from_two_threads_overlap():
    both_inside = threading.Barrier(2, timeout=60)
    context = netgrow.Context(threads=1, progress=lambda *_: both_inside.wait())

    def work(seed):
        with context:
            return netgrow.powerlaw([1, 1, 2, 5], bootstrap=20, seed=seed)["p"]

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(work, [1, 1])
    assert first == second


def test_forked_workers_run_after_the_parent_has_used_threads():
    with netgrow.Context(threads=2):
        netgrow.ensemble("mm-fitness", 100, replicates=8)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            assert pool.map(assortativity, range(4)) == [assortativity(seed) for seed in range(4)]


def test_settings_nest_and_configure_sets_the_default():
    try:
        assert netgrow.configure(threads=3, memory_limit=10**6).threads == 3
        with netgrow.Context():
            assert netgrow.grow("mm-fitness", 10**5).node_count >= 10**5
        with pytest.raises(MemoryError):
            netgrow.grow("mm-fitness", 10**5)
    finally:
        netgrow.configure()

"""Ctrl-C and the GIL, each in a process of its own, on work that would take minutes."""

import signal
import subprocess
import sys

import pytest

PRELUDE = """
import os, signal, sys, threading, time
import numpy as np
import vernier

signal.signal(signal.SIGINT, signal.default_int_handler)
random = np.random.default_rng(1)

def many_rows():
    ring = np.linspace(0, 6, 20_000)
    ring = np.c_[np.cos(ring), np.sin(ring)]
    vernier.max_distance(ring, random.random((200_000, 1, 2)), policy="rational")

def one_geometry():
    vernier.node(random.random((2_500, 2)), 1e-9, policy="rational")

def many_crossings():
    vernier.node(random.random((10_000, 2)), 1e-9)

def one_sweep():
    vernier.sweep("rect", vernier.generate("circle", 1_000_000))

def interrupt():
    time.sleep(0.3)  # What follows needs the GIL.
    os.kill(os.getpid(), signal.SIGINT)
"""


def run(code):
    command = [sys.executable, "-c", PRELUDE + code]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


@pytest.mark.parametrize("work", ["many_rows", "one_geometry", "many_crossings", "one_sweep"])
def test_a_caught_interrupt_leaves_nothing_running(work):
    ended = run(f"""
def count_threads():
    return len(os.listdir("/proc/self/task"))

sender = threading.Thread(target=interrupt)
thread_count = count_threads()
sender.start()
try:
    {work}()
except KeyboardInterrupt:
    sender.join()
    time.sleep(0.1)  # A thread that has been joined stays listed for a moment.
    assert count_threads() == thread_count
    print(vernier.diameter(np.tile([[0, 0], [3, 4]], (300_000, 1))))
""")
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "5.0\n", "")


def test_an_uncaught_interrupt_ends_the_process():
    ended = run("threading.Thread(target=interrupt).start(); one_geometry()")
    assert ended.returncode == -signal.SIGINT
    assert ended.stderr.endswith("KeyboardInterrupt\n")


def test_the_process_exits_while_a_daemon_thread_computes():
    ended = run("""
def short_calls(points=random.random((5_000, 2))):
    while True:
        vernier.convex_hull(points)

for work in (many_rows, short_calls):
    threading.Thread(target=work, daemon=True).start()
time.sleep(0.3)
""")
    assert (ended.returncode, ended.stderr) == (0, "")


def test_a_child_that_is_forked_after_threaded_calls_finishes():
    ended = run("""
sets = random.random((4_000, 12, 2))
expected = vernier.diameter(sets, threads=1)
for _ in range(400):
    vernier.diameter(sets)
    if (child := os.fork()) == 0:
        signal.alarm(30)
        os._exit(not (vernier.diameter(sets) == expected).all())
    assert os.waitpid(child, 0)[1] == 0
""")
    assert ended.returncode == 0, ended.stderr

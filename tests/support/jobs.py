"""Jobs for a child process, which must be able to import them."""

import tempfile
import time

from tenplus import processes


def hog():
    held = b"x" * (300 * processes.MB)
    time.sleep(600)
    return held


def spin():
    while True:
        pass


def grow():
    grow.held = b"x" * processes.IDLE_MEMORY


def write_a_file_and_sleep():
    processes.report(tempfile.mkstemp()[1])
    time.sleep(600)

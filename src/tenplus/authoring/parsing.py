"""Reading a pack's YAML on a server, where a long one must not hold up play."""

import multiprocessing
import signal
import threading
from functools import lru_cache

from tenplus.rules.problems import PackError, Problem
from tenplus.rules.yaml_io import Document, parse_yaml

FILE = "pack"
#: Up to this many characters, the work is less than that of starting a process.
SHORT = 50_000
SECONDS = 60
_one_at_a_time = threading.Lock()


@lru_cache(maxsize=4)
def parsed(text: str) -> Document:
    """Shared, so never change it. The form asks about the same text at each pause in typing."""
    if len(text) <= SHORT:
        return parse_yaml(text, FILE)
    context = multiprocessing.get_context("spawn")
    # Ctrl+C is the server's to handle, and leaving the pool ends its process.
    with _one_at_a_time, context.Pool(1, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            return pool.apply_async(parse_yaml, (text, FILE)).get(SECONDS)
        except multiprocessing.TimeoutError:
            raise PackError([Problem(FILE, None, f"Reading it takes more than {SECONDS} seconds.")]) from None

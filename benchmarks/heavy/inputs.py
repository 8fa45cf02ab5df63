"""Notes, packs, pictures and campaigns that are within the limits on size, and costly all the same."""

import io
import json
import random
import struct
import time
import zlib
from zipfile import ZipFile

from benchmarks.page import GAME, MOVE

_NESTED_WHERE = "count(everyone where count(everyone where count(everyone where it.armor >= 0) > 0) > 0)"
_MOVE = """
  feat-{n}:
    name: Feat {n}
    trigger: When you try the feat numbered {n}, with everything at stake and no help in sight
    roll: str
    results:
      10+: You manage feat {n} cleanly, and those who saw it will tell the tale for years.
      7-9: You manage feat {n}, but the GM names a price that you must pay here and now.
      6-: Feat {n} is beyond you today. Brace for what comes of it."""


def link_note() -> str:
    """One link definition of 50,000 characters, used 12,000 times."""
    return f"[a]: /{'x' * 50_000}\n\n" + "[a] " * 12_000


def table_note() -> str:
    """Two wide tables in about 2,850 characters. Each short row is filled out to the table's width."""
    table = "|a" * 178 + "\n" + "|-" * 178 + "\n" + "x\n" * 355
    return f"{table}\n{table}"


def pack_of(moves: int) -> str:
    return _pack("moves:" + "".join(_MOVE.format(n=n) for n in range(moves)))


def pack_with_nested_max() -> str:
    return _pack(f"sheet:\n  renown: {{min: 0, max: '{_NESTED_WHERE}', npc: true}}")


def pack_with_nested_requires() -> str:
    """The benchmark's own move has the same need 40 times over."""
    need = f"&n {{need: '{_NESTED_WHERE} > 0', else: Nobody is listening.}}"
    return _pack(f"moves:\n  {MOVE['move']}:\n    requires: [{need}{', *n' * 39}]")


def _pack(body: str) -> str:
    return f"format: 1\nid: heavy\nname: Heavy\nextends: {GAME}\n{body}\n"


def black_png(side: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)  # 8 bits each of red, green and blue
    row, packer = bytes(1 + 3 * side), zlib.compressobj()
    pixels = b"".join(packer.compress(row) for _ in range(side)) + packer.flush()
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def with_long_chat(export: bytes, lines: int) -> bytes:
    """An exported campaign, in which the GM has said that many lines of 4,000 characters."""
    result, chance = io.BytesIO(), random.Random(1)
    with ZipFile(io.BytesIO(export)) as old, ZipFile(result, "w") as new:
        for name in old.namelist():
            if name != "chat.jsonl":
                new.writestr(name, old.read(name))
        speaker = {"seat": json.loads(old.read("campaign.json"))["exported_for"], "name": "GM", "to": ""}
        with new.open("chat.jsonl", "w") as chat:
            for n in range(lines):
                said = {"id": line_id(n), "at": time.time(), "text": chance.randbytes(1_600).hex(" ", 2)}
                chat.write(f"{json.dumps(speaker | said)}\n".encode())
    return result.getvalue()


def line_id(n: int) -> str:
    return f"line-{n}"

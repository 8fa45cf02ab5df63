"""A small pack that is several files."""

import io
import zipfile

FILES = {
    "pack.yaml": """\
format: 1
id: deep
name: Deep
include: [moves.yaml, playbooks/*.yaml, lore/*.yaml]
stats: {grit: Grit}
house: [One]
""",
    "moves.yaml": "# The basic moves\nmoves:\n  shout: {name: Shout}\n  rest: {name: Rest}\n",
    "playbooks/miner.yaml": """\
# The Miner
playbooks:
  miner:
    name: Miner  # as printed
    moves:
      delve:
        name: Delve
        roll: grit
moves:
  prop: {name: Prop}
house: [Two]
""",
    "lore/air.yaml": "house: [Três]\n",
}


def zipped(files: dict[str, str], folder: str = "") -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(folder + name, text)
    return out.getvalue()


def unzipped(data: bytes) -> dict[str, str]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name.partition("/")[2]: archive.read(name).decode() for name in archive.namelist()}

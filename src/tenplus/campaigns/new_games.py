"""Starting a game of one's own: from nothing, or from a copy of any other."""

from tenplus.authoring import pack_jobs
from tenplus.authoring.pack_jobs import SAVING
from tenplus.campaigns import limits, pack_text
from tenplus.campaigns.library import Keeper, Library
from tenplus.errors import RequestError
from tenplus.importing.writing.names import slug
from tenplus.rules.pack import FORMAT
from tenplus.rules.yaml_io import dump_yaml
from tenplus.text import one_line


async def start(library: Library, keeper: Keeper, name: str, copy_of: str = "") -> str:
    """Returns the new game's id. A copy has all the original's text, with its comments and its credit."""
    name = one_line(name)
    if not 0 < len(name) <= limits.NAME:
        raise RequestError(f"Give the game a name, of at most {limits.NAME} characters.", 422)
    heading = {"id": slug(name, fallback="game"), "name": name}
    if not copy_of:
        return await library.save(
            keeper, dump_yaml({"format": FORMAT, **heading}), said="Started from nothing."
        )
    original = await library.summary(keeper, copy_of)
    text = await SAVING.run(pack_jobs.with_keys, await pack_text.text_of(library, keeper, copy_of), heading)
    shelved = await library.get(keeper, copy_of)
    said = f"Copied from {original.name}."
    return await library.save(keeper, text, shelved.record if shelved else "", said=said)

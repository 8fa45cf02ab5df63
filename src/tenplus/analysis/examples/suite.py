"""Finding example files and running them."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tenplus import games
from tenplus.analysis.examples.coverage import left_out
from tenplus.analysis.examples.format import Loader, is_examples, read
from tenplus.analysis.examples.running import Outcome, run_example
from tenplus.rules.game import Game
from tenplus.rules.problems import PackError
from tenplus.rules.yaml_io import read_yaml


@dataclass
class Report:
    passed: int = 0
    failures: list[str] = field(default_factory=list)
    #: For a game: what its examples never reach.
    left_out: list[str] | None = None


def run_suite(given: str) -> Report:
    """Run an example file, a folder of them, or the examples that lie beside a game's pack."""
    report, passed = Report(), list[Outcome]()
    load = _loading_once()
    try:
        game, files = _find(given, load)
    except PackError as error:
        return Report(failures=[str(error)])
    for file in files:
        passed += _run_file(file, report, load)
    if game:
        events = [event for outcome in passed for event in outcome.events]
        reached = {address for outcome in passed for address in outcome.reached}
        report.left_out = list(left_out(game, events, reached))
    if not report.passed and not report.failures:
        report.failures.append(f"{given}: no examples were found.")
    return report


def _loading_once() -> Loader:
    """A game's examples may be many files, and each names it."""
    loaded: dict[Path, Game] = {}

    def load(game: str | Path) -> Game:
        pack = games.locate(game).resolve()
        if pack not in loaded:
            loaded[pack] = games.load(game)
        return loaded[pack]

    return load


def _find(given: str, load: Loader) -> tuple[Game | None, list[Path]]:
    """The example files to run, with the game if it was a game that was named."""
    is_folder = given not in games.bundled() and Path(given).is_dir()
    path = Path(given) if is_folder else games.locate(given)
    if path.is_dir():
        return None, _files_in(path)
    if path.is_file() and _is_pack(path):
        game = load(given)
        return game, _files_for(game, path, load)
    return None, [path]


def _is_pack(path: Path) -> bool:
    with suppress(PackError):  # a file that cannot be read is reported when it is run
        document = read_yaml(path)
        return isinstance(document.data, dict) and "id" in document.data and not is_examples(document)
    return False


def _files_in(folder: Path, pattern: str = "**/*") -> list[Path]:
    files = (path for path in sorted(folder.glob(pattern)) if path.suffix.lower() in (".yaml", ".yml"))
    shown = (
        path for path in files if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
    return [path for path in shown if path.is_file() and not _is_something_else(path)]


def _is_something_else(path: Path) -> bool:
    """A pack, or another tool's YAML. A file with either key is run, so that a misspelt one is reported."""
    with suppress(PackError):
        data = read_yaml(path).data
        return not (isinstance(data, dict) and ("game" in data or "examples" in data))
    return False


def _files_for(game: Game, pack: Path, load: Loader) -> list[Path]:
    files = []
    for path in _files_in(pack.parent, "*") + _files_in(pack.parent / "examples"):
        try:
            if read(path, load)[0].revision == game.revision:
                files.append(path)
        except PackError:
            if "example" in str(path.relative_to(pack.parent)).lower():
                files.append(path)
    return files


def _run_file(path: Path, report: Report, load: Loader) -> list[Outcome]:
    """Add a file's results to the report, and return the outcomes of the examples that passed."""
    try:
        game, examples, document = read(path, load)
    except PackError as error:
        report.failures.append(str(error))
        return []
    passed = []
    for n, example in enumerate(examples.examples):
        outcome = run_example(game, example)
        if not outcome.failure:
            report.passed += 1
            passed.append(outcome)
            continue
        line = document.problem(("examples", n, "play", outcome.step or 0), "").line
        step = "" if outcome.step is None else f", step {outcome.step + 1}"
        report.failures.append(f"{path}:{line}: {example.name}{step}: {outcome.failure}")
    return passed

"""tenplus export, restore and backup."""

import json
import re
import shutil
from pathlib import Path

import alembic.command
import pytest
import sqlalchemy
from typer.testing import CliRunner

from tenplus.campaigns import history
from tenplus.cli import build
from tenplus.store import Store, campaigns, migrating, seats, talk

RELEASE = Path(__file__).parents[1] / "fixtures/1.0.0"
EXPORT = RELEASE / "campaign.tenplus"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TENPLUS_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("TENPLUS_DATABASE", raising=False)


def run(*arguments, fails=False):
    result = CliRunner().invoke(build(), [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == fails, result.output
    return result.output


def held(place):
    """Each campaign's state and notes, by its id."""
    with Store.open(place, readonly=True) as store:
        return {
            campaign.id: (
                store.read_now(history.load, campaign.id).state,
                store.read_now(talk.note_heads, campaign.id),
            )
            for campaign in store.read_now(campaigns.listed)
        }


def test_restore_prints_a_working_link_for_each_seat_and_export_gives_it_back(tmp_path):
    links = dict(re.findall(r"(\S+) +http://127.0.0.1:8010/s/(\w+)", run("restore", EXPORT)))
    assert set(links) == {"GM", "Ash", "Bo"}
    with Store.open(tmp_path / "data/tenplus.db", readonly=True) as store:
        assert store.read_now(seats.follow, links["GM"]).seat == "gm"
    run("export")
    (file,) = tmp_path.glob("the-salt-marsh-сила-*.tenplus")
    assert "--force" in run("export", "salt", fails=True)
    run("restore", file)
    first, second = held(tmp_path / "data/tenplus.db").values()
    assert first == second


def test_export_lists_the_campaigns_when_it_cannot_tell_which(tmp_path):
    assert "no database" in run("export", fails=True)
    ids = [re.search(r"campaign, (\w+)", run("restore", EXPORT))[1] for _ in range(2)]
    for wanted, words in (
        (["salt"], "Which campaign?"),
        (["moor"], "No campaign is called moor"),
        ([], "Which"),
    ):
        output = run("export", *wanted, fails=True)
        assert all(part in output for part in (words, *ids))
    assert "no folder" in run("export", ids[0], "-o", "missing/out.tenplus", fails=True)
    run("export", ids[0], "-o", "out.tenplus")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "out.tenplus"]


def test_beside_a_running_server_reading_works_and_writing_is_refused(server, tmp_path):
    gm = server.campaign(name="Only in the journal file")
    gm.character("Iris")
    run("export", gm.campaign, "--data", server.data, "-o", "live.tenplus")
    run("backup", "--data", server.data, "-o", "live.db")
    assert "Iris" in [sheet.name for sheet in held(tmp_path / "live.db")[gm.campaign][0].sheets.values()]
    assert "/restore page" in run("restore", "live.tenplus", "--data", server.data, fails=True)
    assert "database itself" in run(
        "backup", "--data", server.data, "-o", server.data / "tenplus.db", "--force", fails=True
    )
    gm.character("Wren")


def test_a_backup_goes_only_into_an_empty_database_and_keeps_its_links(tmp_path):
    assert "1 campaign" in run("restore", RELEASE / "tenplus.db")
    bo = json.loads((RELEASE / "seats.json").read_text("utf-8"))["bo"]
    with Store.open(tmp_path / "data/tenplus.db", readonly=True) as store:
        assert store.read_now(seats.follow, bo["token"]).seat == bo["seat"]
    assert "empty database" in run("restore", RELEASE / "tenplus.db", fails=True)


def test_backups_carry_a_server_to_postgresql_and_back(tmp_path, postgres):
    run("restore", RELEASE / "tenplus.db")
    run("restore", RELEASE / "tenplus.db", "--database", postgres)
    run("backup", "--database", postgres, "-o", "back.db")
    assert held(postgres) == held(tmp_path / "back.db") == held(tmp_path / "data/tenplus.db") != {}


def test_the_wrong_file_is_refused_with_the_cause(tmp_path):
    assert "No such file" in run("restore", "missing.tenplus", fails=True)
    (tmp_path / "notes.txt").write_text("Dear diary")
    assert "not a tenplus export" in run("restore", "notes.txt", fails=True)
    assert not (tmp_path / "data").exists()
    shutil.copyfile(RELEASE / "tenplus.db", tmp_path / "cut.db")
    with (tmp_path / "cut.db").open("r+b") as file:
        file.truncate(100_000)
    assert "cut.db cannot be restored" in run("restore", "cut.db", fails=True)
    assert held(tmp_path / "data/tenplus.db") == {}


def test_a_part_of_its_name_finds_a_campaign_for_a_playtest_report_too():
    run("restore", EXPORT)
    report = run("playtest", "marsh", "--json")
    assert report.isascii() and '"revisions": [{' in report


def test_an_export_is_named_in_the_letters_that_the_system_has(tmp_path, monkeypatch):
    run("restore", EXPORT)
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    run("export")
    (file,) = tmp_path.glob("the-salt-marsh-*.tenplus")
    assert file.name.isascii()


def test_an_older_database_is_exported_and_left_as_it_is(tmp_path):
    (tmp_path / "data").mkdir()
    file = Path(shutil.copy(RELEASE / "tenplus.db", tmp_path / "data"))
    run("export", "-o", "old.tenplus")
    assert file.read_bytes() == (RELEASE / "tenplus.db").read_bytes()
    run("restore", "old.tenplus", "--data", tmp_path / "new")
    (old, _), (new, _) = *held(file).values(), *held(tmp_path / "new/tenplus.db").values()
    assert (old.sheets, old.prompts) == (new.sheets, new.prompts)
    assert old.prompts


def test_an_older_postgresql_database_is_backed_up(tmp_path, postgres):
    old = sqlalchemy.create_engine(f"sqlite:///{shutil.copy(RELEASE / 'tenplus.db', tmp_path)}")
    new = sqlalchemy.create_engine(postgres.replace("postgresql:", "postgresql+psycopg:"))
    with old.connect() as source, new.begin() as target:
        config = migrating._config()
        config.attributes["connection"] = target
        alembic.command.upgrade(config, "0001")
        tables = sqlalchemy.MetaData()
        tables.reflect(source, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            for row in source.execute(table.select()):
                target.execute(table.insert(), row._asdict())
    new.dispose()
    run("backup", "-o", "backup.db", "--database", postgres)
    assert held(tmp_path / "backup.db") == held(tmp_path / "tenplus.db") != {}

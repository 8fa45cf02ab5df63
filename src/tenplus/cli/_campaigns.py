"""Finding the campaign that someone named on the command line."""

from tenplus.cli._saying import fail
from tenplus.store.campaigns import Campaign
from tenplus.store.searching import folded, matches


def choose(listed: list[Campaign], wanted: str | None) -> Campaign:
    """By its id, its name or a part of its name. With one campaign, nothing need be said."""
    if not listed:
        fail("There are no campaigns here yet.")
    found = _called(wanted, listed) if wanted else listed
    if not found:
        fail(f"No campaign is called {wanted}. There are:\n{_lines(listed)}")
    if len(found) > 1:
        fail(f"Which campaign? Give its name or id:\n{_lines(found)}")
    return found[0]


def _called(wanted: str, listed: list[Campaign]) -> list[Campaign]:
    """Those that match most exactly."""
    by_id = [campaign for campaign in listed if campaign.id == wanted]
    by_name = [campaign for campaign in listed if folded(campaign.name) == folded(wanted.strip())]
    by_part = [campaign for campaign in listed if matches(campaign.name, wanted)]
    return by_id or by_name or by_part


def _lines(campaigns: list[Campaign]) -> str:
    return "\n".join(f"  {campaign.id}  {campaign.name} ({campaign.game})" for campaign in campaigns)

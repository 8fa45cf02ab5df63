"""An evening at a new address: coming back in, and being shut out."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE

FORM = {"content-type": "application/x-www-form-urlencoded"}


def ask_for(page, name):
    page.get_by_text("I already play here").click()
    page.get_by_role("radio", name=name).check()
    page.get_by_role("button", name="Ask to be let in").dblclick()
    return page.locator(".claim-code").inner_text()


def test_taking_a_seat_twice_over_a_slow_link_seats_the_player_once(server, open_page):
    gm = server.campaign()
    invite = server.url + gm.do("invite")["link"]
    page = open_page(invite, PHONE)

    def lose_the_reply(route):
        server.http.post(invite, content=route.request.post_data, headers=FORM)
        server.http.cookies.clear()
        route.fulfill(status=204)

    page.route(invite, lose_the_reply, times=1)
    page.get_by_label("Your name").fill("Ash")
    with page.expect_response(invite):
        page.get_by_role("button", name="Take a seat").click()
    page.get_by_role("button", name="Take a seat").click()
    expect(page).to_have_url(f"{server.url}/c/{gm.campaign}")
    assert [seat["name"] for seat in gm.get()["room"]["seats"]] == ["GM", "Ash"]


def test_players_come_back_with_one_tap_and_a_revoked_one_sees_nothing(server, open_page):
    gm = server.campaign()
    ash, _ = gm.player("Ash"), gm.player("Bo")
    ash.character("Odile")
    ash.do("note", title="My secret", private=True)
    invite = server.url + gm.do("invite")["link"]
    table, phone, stranger = open_page(gm.url), open_page(invite, PHONE), open_page(invite, PHONE)
    code = ask_for(phone, "Ash")
    ask_for(stranger, "Bo")
    expect(table.locator("#claims li")).to_have_count(2)
    expect(table).to_have_title(re.compile(r"^\(2\)"))

    # Bo's row moves up under the second tap, which must not let a stranger in.
    table.get_by_role("button", name=re.compile(f"Let in Ash.*{code}")).click()
    table.wait_for_timeout(200)
    table.mouse.down()
    table.mouse.up()
    expect(phone.locator("#own-tabs")).to_contain_text("Odile")
    expect(table.locator("#claims li")).to_have_count(1)
    table.goto(f"{server.url}/c/{gm.campaign}/settings")
    table.get_by_role("button", name="Turn away Bo").click()
    expect(stranger.get_by_role("heading", name="did not let you in")).to_be_visible()

    notes = phone.context.new_page()
    notes.goto(f"{server.url}/c/{gm.campaign}/notes")
    expect(notes.locator("body")).to_contain_text("My secret")
    gm.do("revoke", seat=ash.seat)
    for page in (phone, notes):
        expect(page.locator("main")).to_contain_text("This link no longer works", timeout=15000)
        assert not re.search("Odile|My secret|Salt Marsh", page.content())

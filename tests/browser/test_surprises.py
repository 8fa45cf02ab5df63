"""What happens to a page while its reader is busy: news, a new link, a revoke, or a closed tab."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, centre, say_yes, second_tab
from tests.support.playing import Person, party
from tests.support.server import CREATE_KEY, bearer

STORED = "JSON.stringify(localStorage)"
PACK = """\
format: 1
id: fates
name: Fates
extends: kalland
moves:
  face-fate:
    name: Face Fate
    trigger: When you face your fate
    do:
      - choose: 2
    options:
      run: {text: Run, do: [{forward: 1}]}
      hide: {text: Hide, do: [{forward: 1}]}
      fall: {text: Fall, confirm: "Is this the end?", do: [{forward: -1}]}
"""


def own_game(server, key):
    added = server.http.post("/api/v1/games", json={"text": PACK}, headers=bearer(key))
    assert added.is_success, added.text


def test_news_puts_no_button_under_a_finger(server, open_page):
    seats = party(server, ash={})
    for _ in range(2):
        seats.ash.do("move", by="Ash", move="resort-to-violence", faces=[4, 4])
    page = Person(open_page(seats.gm.url, has_touch=True)).page
    waiting = page.locator("#waiting li")
    spot = centre(waiting.first.get_by_role("button", name="Dismiss"))

    # The page's time stands still, so that the tap comes straight after the news however slow the machine is.
    page.clock.install(time=0)
    page.clock.pause_at(60)
    first = seats.gm.get()["table"]["waiting"][0]["id"]
    seats.gm.do("dismiss", prompt=first)
    expect(waiting).to_have_count(1)
    page.touchscreen.tap(*spot)
    seats.ash.do("chat", text="Still there?")
    expect(page.locator("#log")).to_contain_text("Still there?")
    assert len(seats.gm.get()["table"]["waiting"]) == 1

    page.clock.run_for(500)
    page.touchscreen.tap(*spot)
    expect(waiting).to_have_count(0)


def test_signing_out_other_devices_leaves_this_browsers_other_tabs_their_drafts(server, open_page):
    seats = party(server, ash={})
    table = Person(open_page(seats.gm.url)).page
    table.get_by_label("Chat message").fill("The verger did it")
    settings = second_tab(table)
    settings.goto(f"{table.url}/settings")

    held = []
    settings.route("**/link", lambda route: held.append(route))
    settings.get_by_role("button", name="Sign out my other devices").click()
    with settings.expect_request("**/link") as sent:
        say_yes(settings)
    # The server acts at once, and its reply with the new cookie is slow to come.
    reply = server.http.post(sent.value.url, json=sent.value.post_data_json, headers=bearer(seats.gm.token))
    expect(table.locator("h1")).to_have_text("You need a link")
    table.wait_for_load_state()
    server.http.cookies.clear()
    held[0].fulfill(body=reply.text, headers={"set-cookie": reply.headers["set-cookie"]})
    expect(table.get_by_label("Chat message")).to_have_value("The verger did it")


def test_the_editors_keep_their_drafts_until_the_seat_is_revoked(server, open_page):
    gm = server.campaign()
    deputy = gm.linked(gm.do("add-seat", name="Deputy", role="gm"))
    move = open_page(deputy.url)
    here, browser = move.url, move.context
    move.goto(f"{here}/moves/new")
    move.get_by_label("Name", exact=True).fill("Leap the Gap")
    move.get_by_role("button", name="Remove “The roll”").click()
    move.close()  # with no beforeunload, as on iOS

    move, rules, report = (browser.new_page() for _ in range(3))
    move.goto(f"{here}/moves/new")
    expect(move.get_by_label("Name", exact=True)).to_have_value("Leap the Gap")
    expect(move.get_by_role("group", name="Results")).to_have_count(0)
    move.get_by_role("button", name="Save the move").click()
    expect(move).to_have_url(here)
    assert "Leap" not in move.evaluate(STORED)

    move.goto(f"{here}/moves/new")
    move.get_by_label("Name", exact=True).fill("Half a thought")
    rules.goto(f"{here}/rules/yaml")
    rules.get_by_label("The pack’s YAML").fill("# Half a rule")
    report.goto(f"{here}/playtest")
    gm.do("revoke", seat=deputy.seat)
    for page in (move, rules, report):
        expect(page.locator("h1")).to_have_text("You need a link")
        page.wait_for_load_state()
    assert "Half a" not in move.evaluate(STORED)


def test_the_librarys_drafts_come_back_and_never_replace_later_changes(server, open_page):
    key = f"{CREATE_KEY}.a-gm-who-closes-tabs"
    own_game(server, key)
    page = open_page(f"{server.url}/key/{key}")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"{server.url}/games/import")
    page.locator("#bring [name=text]").fill("When you leap, roll +Bright.")
    page.reload()
    expect(page.locator("#bring [name=text]")).to_have_value("When you leap, roll +Bright.")

    page.goto(f"{server.url}/games/fates/yaml")
    yaml = page.get_by_label("The pack’s YAML")
    yaml.fill(PACK.replace("Hide", "Cower"))
    draft = {"form": {"name": "Leap", "trigger": "When you leap"}}
    assert server.http.post("/api/v1/games/fates/moves", json=draft, headers=bearer(key)).is_success
    page.reload()
    expect(yaml).to_have_value(PACK.replace("Hide", "Cower"))
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#problem")).to_contain_text("changed")
    page.get_by_role("button", name="Start again").click()
    expect(page.locator(".draft-note")).to_have_count(0)
    assert "When you leap" in yaml.input_value()


def test_a_ticked_option_asks_first_and_a_private_roll_says_who_sees_it(server, open_page):
    key = f"{CREATE_KEY}.a-gm-with-grim-options"
    own_game(server, key)
    gm = server.campaign("fates", key=key)
    seat = gm.player("Ash")
    seat.do("move", by=seat.character("Odile"), move="face-fate")
    ash = Person(open_page(seat.url, PHONE))
    question = ash.page.get_by_role("alertdialog")
    for option in ("Run", "Fall"):
        ash.tick(option, ash.prompt)
    send = ash.prompt.locator("button.primary")
    send.click()
    expect(question).to_have_accessible_name("Is this the end?")
    question.get_by_role("button", name="No").click()
    assert gm.get()["table"]["waiting"]
    send.click()
    say_yes(ash.page)
    expect(ash.prompt).to_have_count(0)

    seat.do("dice", dice="d6", to=[gm.player("Bo").seat])
    expect(ash.page.locator("#log .readers")).to_have_text("Seen only by Ash and Bo.")
    ash.page.goto(f"{ash.page.url}/log")
    expect(ash.page.locator(".readers")).to_have_text("Seen only by Ash and Bo.")

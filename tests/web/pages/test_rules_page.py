"""The rules page of a game with whole playbooks."""


def test_playbooks_and_catalogues_are_listed_with_what_their_moves_take(server):
    gm = server.campaign("dungeon-world")
    page = server.http.get(f"/c/{gm.campaign}/rules", headers={"authorization": f"Bearer {gm.token}"}).text
    wanted = [
        "The Fighter",
        "level 6 · replaces Merciless",
        "Base HP: 10",
        "Magic Missile",
        "Weight 2, Price 15",
    ]
    assert [words for words in wanted if words not in page] == []
    assert page.count('id="move-hack-and-slash"') == 1

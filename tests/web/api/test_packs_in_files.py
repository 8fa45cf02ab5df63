"""A pack of several files stays whole through the library, a campaign and an export."""

import secrets

from tests.support.packs_in_files import FILES, unzipped, zipped
from tests.support.server import CREATE_KEY, bearer
from tests.web.api.test_archives import export, restore


def test_upload_edit_extend_download_and_restore(server):
    key = f"{CREATE_KEY}.{secrets.token_hex(10)}"

    def call(method, path, status=200, **request):
        response = server.http.request(method, path, headers=bearer(key), **request)
        assert response.status_code == status, response.text
        return response

    def upload(files, status=201):
        return call("POST", "/api/v1/imports", status, files={"files": ("d.zip", zipped(files, "d/"))}).json()

    mistaken = {"playbooks/miner.yaml": FILES["playbooks/miner.yaml"].replace("grit", "grot")}
    assert upload(FILES | mistaken, 422)["reason"].startswith("playbooks/miner.yaml:8: error")
    assert upload(FILES)["game"] == "deep"
    assert unzipped(call("GET", "/games/deep/pack.zip").content) == FILES

    opened = call("GET", "/api/v1/games/deep/form", params={"move": "delve"}).json()
    draft = {"move": "delve", "was": opened["was"], "form": opened["form"] | {"text": "Mind the roof."}}
    call("POST", "/api/v1/games/deep/moves", json=draft)
    edited = unzipped(call("GET", "/games/deep/pack.zip").content)
    assert [name for name in FILES if edited[name] != FILES[name]] == ["playbooks/miner.yaml"]

    text, pack = call("GET", "/games/deep/pack.yaml").text, call("GET", "/api/v1/games/deep").json()["pack"]
    sent = [("files", (name.rpartition("/")[2], each)) for name, each in edited.items()]
    assert call("POST", "/api/v1/packs/join", files=sent).json() == {"text": text}
    assert call("POST", "/api/v1/games", 201, json={"text": text}).json()["pack"] == pack
    more = call("POST", "/api/v1/games", 201, json={"text": "id: more\nextends: deep\n"}).json()["pack"]
    assert more["playbooks"]["miner"]["moves"]["delve"]["text"] == "Mind the roof."

    copy = restore(server, export(server.campaign("deep", key=key)))
    assert copy["GM"].get("/rules")["text"] == text

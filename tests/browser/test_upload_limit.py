"""Restoring from behind Cloudflare, which is known by a header."""

from playwright.sync_api import expect

from tests.support.browser import PHONE


def test_an_export_that_is_too_large_is_refused_when_it_is_chosen(server, open_page, tmp_path):
    large, small = tmp_path / "large.zip", tmp_path / "small.zip"
    with large.open("wb") as file:
        file.truncate(100_000_001)
    small.write_bytes(b"PK")
    page = open_page(server.host_link, PHONE, extra_http_headers={"cf-ray": "8f1c2d3e4a5b6c7d-LHR"})
    page.goto(f"{server.url}/restore")
    chooser, notice = page.get_by_label("The export"), page.get_by_text("that Cloudflare lets through")
    for file, fits in ((large, False), (small, True)):
        chooser.set_input_files(file)
        expect(notice).to_be_visible(visible=not fits)
        assert chooser.evaluate("input => input.form.checkValidity()") == fits

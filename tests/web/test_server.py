"""Running the application."""

import logging
import re
import socket

from tenplus.web.server import Redacting
from tenplus.web.settings import Settings
from tests.support.server import eventually


def test_a_token_in_an_error_is_hidden():
    secrets = ["the-key-of-the-host", "ab" * 20, "123/Discord_token"]
    text = "{} /s/{} https://discord.com/api/webhooks/{}".format(*secrets)
    line = Redacting(Settings(secrets[0])).format(logging.makeLogRecord({"msg": text}))
    assert line.endswith("[hidden] /s/[hidden] https://discord.com/api/webhooks/[hidden]")


def test_all_that_the_server_logs_goes_through_that_formatter(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"not a request\r\n\r\n")
        line = eventually(lambda: re.search(".*Invalid HTTP request", server.output), "a warning")[0]
    assert re.match(r"\d{4}-\S+ \S+ WARNING ", line)

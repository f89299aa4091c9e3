"""What a server has printed."""

import time


def server_says(server, text):
    """Waits for the text, and gives all that has been printed."""
    deadline = time.monotonic() + 120
    while text not in (printed := server.log.read_text()):
        assert time.monotonic() < deadline, printed
        time.sleep(0.05)
    return printed

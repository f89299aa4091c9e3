"""A TCP relay in front of PostgreSQL, which a test can cut or freeze."""

import socket
from contextlib import suppress
from threading import Event, Thread

from sqlalchemy import make_url


class Relay:
    def __init__(self, database_url):
        url = make_url(database_url)
        self._database = (url.host, url.port or 5432)
        self._listener = socket.create_server(("127.0.0.1", 0))
        relayed = url.set(host="127.0.0.1", port=self._listener.getsockname()[1])
        self.url = relayed.render_as_string(hide_password=False)
        self._open, self._is_cut, self._flowing = [], False, Event()

    def cut(self):
        """Drops every connection, and each new one."""
        self._is_cut = True
        for end in self._open:
            _hang_up(end)

    def freeze(self):
        """Keeps connections open, and passes nothing on."""
        self._flowing.clear()

    def mend(self):
        self._is_cut = False
        self._flowing.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._is_cut:
                    near.close()
                    continue
                far = socket.create_connection(self._database)
                self._open += [near, far]
                for ends in ((near, far), (far, near)):
                    Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait()
                sink.sendall(data)
        _hang_up(sink)

    def __enter__(self):
        self.mend()
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.mend()
        for end in (self._listener, *self._open):
            _hang_up(end)
            end.close()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)

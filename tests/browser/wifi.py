"""Wifi that can be cut at a chosen moment: a relay on loopback between one phone and the service."""

import contextlib
import socket
import threading


class Wifi:
    def __init__(self, service):
        self._service_port = service.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.received = 0  # bytes that reached the phone
        self._up = True
        self._losing = None
        self._links = []
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self._up = False
        while self._links:
            _hang_up(self._links.pop())

    def restore(self):
        self._up = True

    def cut_at_next_write(self, *, committed):
        """Lose the next entry on its way to the service, or else lose its answer."""
        self._losing = "answer" if committed else "request"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                threading.Thread(target=self._link, args=(phone,), daemon=True).start()

    def _link(self, phone):
        address = ("127.0.0.1", self._service_port)
        with phone, contextlib.suppress(OSError), socket.create_connection(address) as service:
            self._links += [phone, service]
            doomed = threading.Event()
            threading.Thread(target=self._answer, args=(service, phone, doomed), daemon=True).start()
            self._ask(phone, service, doomed)
            _hang_up(service)

    def _ask(self, phone, service, doomed):
        # The browser repeats a cut request on another connection, which may not have been hung up yet.
        while self._up and (data := phone.recv(65536)) and self._up:
            if self._losing and b"idempotency-key" in data.lower():
                losing, self._losing = self._losing, None
                if losing == "request":
                    self.cut()
                    return
                doomed.set()
            service.sendall(data)

    def _answer(self, service, phone, doomed):
        with contextlib.suppress(OSError):
            while data := service.recv(65536):
                if doomed.is_set():
                    self.cut()
                    return
                self.received += len(data)
                phone.sendall(data)
        _hang_up(phone)


def _hang_up(link):
    with contextlib.suppress(OSError):
        link.shutdown(socket.SHUT_RDWR)
    link.close()

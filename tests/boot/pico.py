"""The board's end of a serial port, written from docs/serial-protocol.md."""

import fcntl
import socket
import termios
import time
from threading import Event, Lock, Thread
from typing import Self
from zlib import crc32

from engine import Square

HEARTBEAT_S = 0.1
HAND_S = 0.25


class Pico:
    def __init__(self, port: socket.socket) -> None:
        self._port = port
        self._occupied: frozenset[Square] = frozenset()
        self._sending, self._unplugged = Lock(), Event()
        self._heart = Thread(target=self._beat)
        self.silent = False

    def __enter__(self) -> Self:
        self._heart.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._unplugged.set()
        self._heart.join()

    def put(self, *squares: Square) -> None:
        self._change_to(self._occupied.union(squares))

    def lift(self, *squares: Square) -> None:
        self._change_to(self._occupied.difference(squares))

    def _change_to(self, occupied: frozenset[Square]) -> None:
        self._occupied = occupied
        self._send()
        time.sleep(HAND_S)

    def _beat(self) -> None:
        while not self._unplugged.wait(HEARTBEAT_S):
            # A real port keeps no frames for a host that is not reading, but a socket would.
            unread = any(fcntl.ioctl(self._port, termios.TIOCOUTQ, bytes(4)))
            if not unread and not self.silent:
                self._send()

    def _send(self) -> None:
        with self._sending:
            body = f"AV1 S {sum(1 << square for square in self._occupied):024x}".encode()
            self._port.sendall(b"%s %08x\n" % (body, crc32(body)))

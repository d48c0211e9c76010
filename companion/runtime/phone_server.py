"""The table's side of the process that serves phones. It is apart so that no browser can slow the lights."""

import logging
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Condition, Lock, Thread
from typing import IO

from companion.model.codec import decoder, encode
from companion.model.commands import Command, Phone
from companion.model.errors import UserError
from companion.model.link import Answered, Request, Seen, Site, Update
from companion.model.scene import Reply
from companion.runtime.network import PORT, addresses, listen
from companion.session.session import Session

Send = Callable[[Phone, Command, Callable[[Reply], object]], None]
RESTART_S = 1
_log = logging.getLogger(__name__)


class PhoneServer:
    """Nothing listens until `open`, or until a game that has phones is taken up."""

    def __init__(self, send: Send, wake: Callable[[], object], hosting: bool, public_address: str) -> None:
        self.host, self.port = "", PORT
        self.public_address = public_address and f"{public_address.rstrip('/')}/"
        self._send, self._wake, self._hosting = send, wake, hosting
        self._socket: socket.socket | None = None
        self._opening, self._changed = Lock(), Condition()
        self._threads: list[Thread] = []
        self._process: subprocess.Popen[bytes] | None = None
        self._latest: Update | None = None
        self._fresh = False
        self._answers: list[Answered] = []
        self._opened_for: int | None = None

    @property
    def listening(self) -> bool:
        return self._socket is not None

    def address(self) -> str | None:
        """None with no network."""
        anywhere = self.host in ("", "0.0.0.0", "::")
        host = (
            next(iter(addresses()), None) if anywhere else f"[{self.host}]" if ":" in self.host else self.host
        )
        return self.public_address or (host and f"http://{host}:{self.port}/")

    def open(self) -> None:
        """Safe from any thread. Raises UserError."""
        with self._opening:
            if not self._socket:
                self._socket = listen(self.host, self.port)
                self.port = self._socket.getsockname()[1]
                self._threads = [
                    Thread(target=self._keep_running, args=[self._socket], name="phones", daemon=True)
                ]
                self._threads[0].start()
        self._wake()

    def close(self) -> None:
        with self._opening:
            with self._changed:
                listener, self._socket = self._socket, None
                if self._process:
                    self._process.kill()
                self._changed.notify_all()
            for thread in self._threads:
                thread.join()
            if listener:
                listener.close()

    def follow(self, session: Session) -> None:
        """On the session's thread, which it never keeps waiting."""
        if session.phones.seats and not self._socket and session.saver.game_id != self._opened_for:
            self._opened_for = session.saver.game_id
            with suppress(UserError):  # the Phones page says why
                self.open()
        if not self._socket:
            return
        update, latest = update_from(session), self._latest
        with self._changed:
            self._fresh |= not latest or (latest.public, latest.seats) != (update.public, update.seats)
            self._latest = update
            if self._fresh:
                self._changed.notify_all()

    def _keep_running(self, listener: socket.socket) -> None:
        site = encode(Site(listener.fileno(), self._hosting, self.public_address, self.address() or ""))
        command = [sys.executable, "-m", "companion.web", site.decode()]
        while True:
            with self._changed:
                if not self._socket:
                    return
                self._fresh, self._answers = True, []
                process = self._process = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, pass_fds=[listener.fileno()]
                )
            with suppress(BrokenPipeError), process:
                self._converse(process)
            with self._changed:
                if self._socket:
                    _log.warning("The phones' server has stopped, and is being started again.")
                    self._changed.wait_for(lambda: not self._socket, RESTART_S)

    def _converse(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin
        assert process.stdout
        writer = Thread(target=self._write, args=[process, process.stdin], name="phones", daemon=True)
        writer.start()
        requests = decoder(Request)
        for line in process.stdout:
            if line.endswith(b"\n"):  # or it died while writing
                request = requests.decode(line)
                self._send(request.sender, request.command, partial(self._answer, process, request.number))
        with self._changed:
            self._process = None
            self._changed.notify_all()
        writer.join()

    def _answer(self, process: object, number: int, reply: Reply) -> None:
        with self._changed:
            if process is self._process:
                self._answers.append(Answered(number, reply))
                self._changed.notify_all()

    def _write(self, process: object, pipe: IO[bytes]) -> None:
        """Only the latest update is kept, so a stalled server costs no memory."""
        with suppress(BrokenPipeError):
            while True:
                with self._changed:
                    self._changed.wait_for(
                        lambda: (
                            process is not self._process or self._answers or (self._fresh and self._latest)
                        )
                    )
                    if process is not self._process:
                        return
                    messages = (
                        [self._latest, *self._answers] if self._fresh and self._latest else self._answers
                    )
                    self._fresh, self._answers = False, []
                pipe.write(b"".join(encode(message) + b"\n" for message in messages))
                pipe.flush()


def update_from(session: Session) -> Update:
    seats = {digest: Seen.of(session.scene(side)) for side, digest in session.phones.seats.items()}
    return Update(session.context.now, Seen.of(session.scene()), seats)

"""A phone's page with no browser or socket, on a `Rig`."""

import html
import re

import msgspec

from companion.model import commands
from companion.model.commands import Phone
from companion.model.link import Seen
from companion.web.messages import Tap
from companion.web.pages import Door
from companion.web.visit import Visit, spectators_page


class Pocket:
    """With no side, a spectator's."""

    def __init__(self, rig, side=None):
        self.rig, self.side, self.phone = rig, side, Phone(f"{side}")
        self.sent, self.parts, self.scene = [], {}, None
        self._visit, self._taps = Visit(), 0

    def join(self):
        self.rig.send(self.side, commands.Invite())
        assert not self.rig.ask(self.phone, commands.Join(self.rig.scene.codes[self.side])).refusal
        return self

    def look(self):
        session = self.rig.session
        seen = Seen.of(session.scene(seat := session.phones.side_of(self.phone)))
        if self.side:
            messages = self._visit.look(seen if seat else None, Door(), self.rig.now)
        else:
            messages = self._visit.watch(seen, spectators_page(seen), self.rig.now)
        for news in messages:
            self.sent.append((self.rig.now, msgspec.json.encode(news)))
            self.parts |= news.parts
            self.scene = self.scene if news.scene is None else news.scene

    @property
    def markup(self):
        self.look()
        return "".join(self.parts.values())

    @property
    def words(self):
        return html.unescape(re.sub(r"<[^>]*>", "", self.markup))

    @property
    def keys(self):
        return [html.unescape(key) for key in re.findall(r'data-key="([^"]*)"', self.markup)]

    def label_of(self, square):
        return re.search(f'aria-label="({square}, [^"]*)"', self.markup)[1]

    def send(self, tap):
        if command := self._visit.tapped(tap):
            self._visit.replied(self.rig.ask(self.phone, command))
        self.look()

    def tap(self, *keys, **fields):
        for key in map(str, keys):
            assert key in self.keys, f"no {key!r} on: {self.words}"
            self._taps += 1
            self.send(Tap(self._taps, self.scene, key, fields))

    def move(self, move):
        self.tap(*move[:2])
        if "ATTACK!" in self.keys:
            self.tap("ATTACK!" if move.attack else "NO ATTACK")

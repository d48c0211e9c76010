"""A fight or a landing, played out over the whole screen."""

from functools import partial

from kivy.clock import Clock
from kivy.graphics import Color, Quad

from companion.art import posters
from companion.art.fights import CARD_WIDTH, Art, Fight
from companion.model import commands
from companion.model.scene import Cue, Prompt, Scene
from companion.model.show import OVER_MS, STILL_MS, VERDICT_MS, Act, soundtrack
from companion.ui import theme
from companion.ui.board import FRAME_S
from companion.ui.cards import full_card_texture, poster_texture, silhouette_texture
from companion.ui.double_tap import GUARD
from companion.ui.game.layout import END_Y, fill_bar, fill_end
from companion.ui.illustrated import add_scenery
from companion.ui.page import Layer, Page
from companion.ui.painter import Texture
from companion.ui.theme import HEIGHT, WIDTH, px
from companion.ui.widgets import Button, Heading, Image, Touchable
from engine import Kind, Outcome, Piece, Side

MOST_SPRITES = 32
LATE_MS = 400  # a sound that is overdue by more is left out


def _texture(art: Art) -> Texture:
    if isinstance(art, Piece):
        return full_card_texture(art, px(CARD_WIDTH))
    if isinstance(art, Kind):
        return silhouette_texture(art, px(240 if art is Kind.CARRIER else 92))
    return art and poster_texture(art, px(128))


def prepare_stage(_: float = 0) -> None:
    """Paint what every fight needs, while a player is still deciding whether to attack."""
    poster_texture(posters.night, px(WIDTH))
    props: list[Art] = [posters.burst, posters.puff]
    for art in props + [Piece(side, Kind.UNKNOWN) for side in Side]:
        _texture(art)


class _Stage(Touchable):
    """Everything is painted before the first frame, so that a frame only moves corners."""

    def __init__(self, fight: Fight, page: "FightPage") -> None:
        super().__init__()
        self._fight, self._page, self._age, self._in_use = fight, page, -1, 0
        arts = {sprite.art for age in range(0, STILL_MS + 1, 50) for sprite in fight.sprites(age)}
        self._textures = {art: _texture(art) for art in arts}
        with self.canvas:
            self._slots = [(Color(), Quad(points=(0,) * 8)) for _ in range(MOST_SPRITES)]

    def show(self, age: int) -> None:
        if age == self._age:
            return
        sprites, scale, (left, bottom) = self._fight.sprites(age), self.width / WIDTH, self.pos
        for sprite, (colour, quad) in zip(sprites, self._slots, strict=False):
            colour.rgba = (*sprite.tint, sprite.opacity)
            quad.texture = self._textures[sprite.art]
            quad.points = [n for x, y in sprite.corners for n in (left + x * scale, bottom + y * scale)]
        for _, quad in self._slots[len(sprites) : self._in_use]:
            quad.points = (0,) * 8
        self._age, self._in_use = age, len(sprites)

    def collide_point(self, x: float, y: float) -> bool:
        """A touch anywhere ends the show, though a turned stage leaves the ends uncovered."""
        return True

    def released(self, x: float, y: float) -> None:
        self._page.skip()


class FightPage(Page):
    """With a `cue` it keeps the session's time, and ends when the session's show does.

    One that is `late` keeps its own time, and only a touch or the next move cuts it short.
    """

    has_soundtrack = True

    def __init__(self, outcome: Outcome, verdict: Prompt, cue: Cue | None = None, late: bool = False) -> None:
        super().__init__()
        self._outcome, self._verdict, self._cue = outcome, verdict, cue
        self._beats = soundtrack(outcome)
        self._late, self._began = late, cue.at_ms if cue and not late else None
        self._frames = Clock.create_trigger(self.advance, FRAME_S, interval=True)

    def build(self) -> None:
        outcome, self._flat = self._outcome, bool(self._cue) and self.shell.flat
        self._fight, self._told = Fight(outcome, self._flat), False
        self._stage = _Stage(self._fight, self)
        if self._flat and not outcome.pair:
            self._turn_landing_to_winner()
        else:
            self._set_stage()
        doing = "attacks" if outcome.move.attack else "comes up to"
        where = f"{doing} {outcome.pair[1][0]}" if outcome.pair else "comes in to land"
        if outcome.placeless:
            where = "attacks" if outcome.move.attack else "is challenged"
        name = self.shell.scene.options.name(outcome.side) if self._cue else outcome.side.label
        self._lead_in = self._words(f"{name} {where}", Prompt())
        self._last_words = self._words(self._fight.act.value, self._verdict)  # set now, to spare a frame
        self.remove_widget(self._last_words)

    def _set_stage(self) -> None:
        if self._outcome.pair:
            add_scenery(self, posters.night)
        else:
            add_scenery(self, posters.dawn, self._outcome.side)
        self.add(self._stage, 0, 0, WIDTH, HEIGHT)

    def _turn_landing_to_winner(self) -> None:
        """The middle of the picture fills the room between the two ends."""
        winner, height = self._outcome.side, 2 * END_Y
        frame, width, top = self.turned(winner), height * WIDTH / HEIGHT, WIDTH / 2 - END_Y
        sky, share = poster_texture(posters.dawn, px(WIDTH), winner), HEIGHT / width
        middle = sky.get_region(sky.width * (1 - share) / 2, 0, sky.width * share, sky.height)
        frame.add(Image(middle), 0, top, HEIGHT, height)
        frame.add(self._stage, (HEIGHT - width) / 2, top, width, height)

    def opened(self) -> None:
        if self._began is None:
            self._began = self.shell.runtime.clock()
        self._frames()
        self.advance()

    def covered(self) -> None:
        self._frames.cancel()

    def scene_changed(self, scene: Scene) -> None:
        if self._cue and (scene.cue.at_ms != self._cue.at_ms if self._late else scene.cue != self._cue):
            self._close(with_its_sound=scene.cue.serial == self._cue.serial)

    def advance(self, _: float = 0) -> None:
        age = self.shell.runtime.clock() - (self._began or 0)
        while self._beats and self._beats[0].at_ms <= age:
            if age - (beat := self._beats.pop(0)).at_ms < LATE_MS:
                self.shell.speaker.play(beat.sound)
        self._stage.show(min(age, STILL_MS))
        if age >= OVER_MS:
            GUARD.hold_off()  # a finger may be on its way to skip what has just ended
            self._close()
        elif age >= VERDICT_MS and not self._told:
            self._told = True
            self.remove_widget(self._lead_in)
            self.add_widget(self._last_words)

    def skip(self) -> None:
        if self._cue:
            self.shell.send(None, commands.SkipShow())
        self._close(with_its_sound=True)

    def _close(self, with_its_sound: bool = False) -> None:
        if self._beats and with_its_sound:
            self.shell.speaker.play(self._beats[-1].sound)
        self._beats = []
        self.shell.close_from(self)

    def _words(self, caption: str, verdict: Prompt) -> Layer:
        words, told = self.layer(), bool(verdict.text)
        if self._flat:
            for side, end in words.ends().items():
                fill_end(end, side, verdict if told else Prompt(caption), self._buttons(side) if told else [])
        else:
            colour = theme.CARD if self._fight.act is Act.LANDING else theme.GOLD
            words.add(Heading(caption, 24, colour), 100, 14, 600, 36)
            fill_bar(words.layer(), verdict, self._buttons(None) if told else [])
        return words

    def _buttons(self, side: Side | None) -> list[Button]:
        if not self._outcome.pair:
            return []
        back = "Play on" if self._outcome.placeless else "Board"
        return [Button("Why?", partial(self._explain, side)), Button(back, self.skip, theme.PRIMARY)]

    def _explain(self, side: Side | None) -> None:
        from companion.ui.learn.why import WhyPage

        self.skip()
        page = WhyPage(self._outcome, self.shell.scene.options.rules.roster)
        self.shell.later(partial(self.shell.open, page.read_by(side)))

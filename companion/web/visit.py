"""What one page is showing, and what a tap on it means. Nothing here knows of sockets."""

from companion.model.commands import Command, well_formed
from companion.model.errors import UserError
from companion.model.link import Seen
from companion.model.options import Mode
from companion.model.scene import Phase, Reply, Scene, Weight
from companion.model.show import STILL_MS
from companion.model.words import sentence
from companion.web.messages import News, Tap
from companion.web.pages import Door, Focus, Page
from companion.web.pages.door import draw_door
from companion.web.pages.seat import draw_seat
from companion.web.pages.watching import draw_watching
from companion.web.svg import frames

_watched: tuple[Seen, Page] | None = None


def spectators_page(seen: Seen) -> Page:
    """Drawn once, however many are watching."""
    global _watched
    if not _watched or _watched[0] is not seen:
        _watched = seen, Page(Focus())
        draw_watching(_watched[1], seen)
    return _watched[1]


def _question(scene: Scene) -> str:
    """What this seat must answer or must not miss, if anything."""
    prompt, asks = scene.prompt, scene.prompt.asks
    idle = scene.options.mode is Mode.FIGHTS and len(asks) > 1 and not any(ask.given for ask in asks)
    asked = any(ask.side is scene.seat for ask in asks) and not idle
    pressed = any(choice.weight is not Weight.QUIET for choice in prompt.choices)
    ended = scene.result or (scene.clocks and scene.clocks.flag)
    return prompt.text if (asked or pressed or ended) and scene.phase is not Phase.DEPLOYING else ""


class Visit:
    def __init__(self, first_scene: int = 0) -> None:
        self.refusal = ""
        self._focus, self._page = Focus(), Page(Focus())
        self._scene, self._last_tap = first_scene, -1
        self._sent: dict[str, str] = {}
        self._seen: Seen | None = None
        self._position: object = None
        self._question = ""
        self._shown_at: int | None = None

    def look(self, seen: Seen | None, door: Door, now: int) -> list[News]:
        """From a seat, or else from outside."""
        scene = seen and seen.scene
        position = (
            seen and scene and (scene.game_id, scene.phase, scene.step, seen.moves, bool(scene.prompt.asks))
        )
        if position != self._position:
            self._position, self.refusal = position, ""
            self._focus.move_on()
        if (question := _question(scene) if scene else "") != self._question:
            self._question = question
            if question:  # no tab may hide it
                self._focus.turn_to("")
        page = Page(self._focus, self.refusal)
        if seen:
            draw_seat(page, seen, door)
        else:
            draw_door(page, door)
        return self.watch(seen, page, now)

    def watch(self, seen: Seen | None, page: Page, now: int) -> list[News]:
        parts = {place: html for place, html in page.parts.items() if html != self._sent.get(place)}
        if parts.keys() - {"clocks"} and seen != self._seen:
            self._scene += 1
        self._seen, self._page, self._sent = seen, page, page.parts
        news = [News(self._scene, parts)] if parts else []
        if (
            seen
            and (cue := seen.scene.cue).staged
            and cue.at_ms != self._shown_at
            and now - cue.at_ms < STILL_MS
        ):
            self._shown_at = cue.at_ms
            news.append(News(show=frames(seen.scene.history[-1])))
        return news

    def tapped(self, tap: Tap) -> Command | None:
        """One that is late or repeated, or names nothing on the page, changes nothing."""
        fresh, self._last_tap = tap.id > self._last_tap, max(tap.id, self._last_tap)
        if not fresh or tap.scene != self._scene or tap.key not in self._page.actions:
            return None
        self.refusal, action = "", self._page.actions[tap.key]
        try:
            command = action(tap.fields) if callable(action) else action
            return command and well_formed(command)
        except (UserError, ValueError) as fault:
            self.refusal = sentence(str(fault))
            return None

    def replied(self, reply: Reply) -> None:
        self.refusal = reply.refusal
        if reply.formations is not None:
            self._focus.formations = reply.formations

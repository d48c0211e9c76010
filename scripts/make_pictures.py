"""Make the manual's pictures from the real demo: `python -m scripts.make_pictures`."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from companion.model import commands
from companion.model.options import Mode, Options
from companion.model.scene import Scene
from companion.model.show import OVER_MS, STILL_MS
from companion.model.state import Step
from companion.ui.demo import DemoWindow, scratch_database
from engine import Kind, Reveal, Side

FOLDER = Path(__file__).parents[1] / "docs" / "images"
SEED = 4
SCREEN = (556, 34, 1356, 514)
TABLE_AND_SCREEN = (0, 0, 1364, 530)
FRAME_MS, FRAMES = 70, 88


class Camera:
    def __init__(self, window: DemoWindow) -> None:
        self.window, self.demo = window, window.begin(SEED)

    def run_until(self, wanted: Callable[[Scene], object]) -> None:
        while not wanted(self.window.shell.runtime.scene):
            assert not self.demo.over, "this seed's game has no such moment"
            self.window.advance(self.demo, max(self.window.now + 1, self.demo.deadline))

    def take(self, box: tuple[int, int, int, int], after_s: float) -> Image.Image:
        """The screen's animations run on the real clock, so that has to pass too."""
        until = time.monotonic() + after_s
        while time.monotonic() < until:
            self.window.draw()
        with TemporaryDirectory() as folder:
            saved = self.window.shell.get_root_window().screenshot(f"{folder}/frame.png")
            return Image.open(saved).convert("RGB").crop(box)

    def still(self, name: str) -> None:
        self.take(SCREEN, 1).quantize(256, dither=Image.Dither.NONE).save(
            FOLDER / f"{name}.png", optimize=True
        )

    def film(self) -> None:
        frames = []
        for _ in range(FRAMES):
            self.window.advance(self.demo, self.window.now + FRAME_MS)
            frames.append(self.take(TABLE_AND_SCREEN, FRAME_MS / 1000))
        sampler = Image.new("RGB", (frames[0].width, frames[0].height * 13))
        for index, frame in enumerate(frames[:: FRAMES // 13]):
            sampler.paste(frame, (0, index * frame.height))
        palette = sampler.quantize(255)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
        first.save(FOLDER / "demo.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def _best_shot(window: DemoWindow) -> int:
    """The number of moves before the longest shot, on the emptiest board."""
    game = window.play(SEED)
    assert game
    return max((len(o.shot.path), index) for index, o in enumerate(game.view().history) if o.shot)[1]


def _fight_referee(camera: Camera, name: str, reveal: Reveal) -> None:
    from companion.ui.game.pads import RefereePage

    shell = camera.window.shell
    shell.send(None, commands.NewGame(Options(reveal, mode=Mode.FIGHTS)))
    for side, kind in ((Side.BLUE, Kind.COMMODORE), (Side.RED, Kind.VICE_MARSHAL), (Side.RED, Kind.AIRSHIP)):
        shell.send(side, commands.GiveCard(kind))
    shell.send(None, commands.SkipShow())
    shell.home()
    shell.runtime.pump()
    shell.catch_up()
    shell.open(RefereePage())
    camera.still(name)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
    with scratch_database() as database, DemoWindow(database, fast=True) as window:
        shot = _best_shot(window)
        camera = Camera(window)
        camera.run_until(lambda scene: scene.step is Step.CHOOSE)
        camera.still("methods")
        camera.run_until(lambda scene: scene.step is Step.CHECK and not scene.curtain)
        camera.still("army")
        camera.run_until(
            lambda scene: camera.demo.game and camera.demo.game.move_count == shot and scene.prompt.choices
        )
        camera.still("contact")
        camera.run_until(lambda scene: scene.picture.shell)
        window.draw()
        window.advance(camera.demo, window.now + STILL_MS)
        camera.still("shot")
        window.advance(camera.demo, window.now + OVER_MS - STILL_MS - 1)
        runtime = window.shell.runtime
        upright = runtime.settings
        runtime.use_settings(upright.changed("screen", layout="flat"))
        camera.run_until(lambda scene: not scene.cue.staged and scene.prompt.choices)
        camera.still("flat")
        runtime.use_settings(upright)

        camera = Camera(window)
        camera.run_until(lambda _: camera.demo.game and camera.demo.game.move_count == shot)
        camera.film()
        camera.run_until(lambda _: camera.demo.over)
        from companion.ui.archive.review import ReviewPage

        games, game_id = window.shell.runtime.games, window.shell.runtime.scene.game_id or 0
        window.advance(camera.demo, window.now + OVER_MS)
        window.shell.send(Side.RED, commands.OfferUnmasking(game_id))
        window.shell.send(Side.BLUE, commands.AcceptUnmasking(game_id))
        window.shell.runtime.pump()
        camera.still("ending")
        window.shell.open(page := ReviewPage(games.load(game_id)))
        page.seek(shot + 1)
        camera.still("review")
        _fight_referee(camera, "referee", Reveal.SHOWN)
        _fight_referee(camera, "keys", Reveal.SEALED)


if __name__ == "__main__":
    main()

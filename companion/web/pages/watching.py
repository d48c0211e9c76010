"""The spectator's page: the public scene, and nothing to touch."""

from htpy import img

from companion.model.link import Seen
from companion.model.options import Mode
from companion.model.scene import Phase, Prompt
from companion.web.pages import Page
from companion.web.pages.board import draw_board
from companion.web.pages.parts import draw_plates, draw_verdict, draw_words, forces, story
from engine import Side


def draw_watching(page: Page, seen: Seen) -> None:
    scene = seen.scene
    if scene.phase is Phase.IDLE:
        draw_words(page, Prompt("Aviation", "The next game will appear here."))
        page.fill("panel", img(class_="lid", src="lid.svg", alt=""))
        return
    setting_out = scene.phase is Phase.DEPLOYING
    draw_words(page, Prompt("The armies are being set out.") if setting_out else scene.prompt)
    draw_plates(page, scene)
    draw_verdict(page, scene)
    if scene.options.mode is not Mode.FIGHTS:
        draw_board(page, scene.picture, None)
    page.fill("panel", story(scene) or [forces(scene, side) for side in Side if side in scene.left])

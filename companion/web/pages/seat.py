"""A player's page."""

from htpy import p

from companion.model import commands
from companion.model.link import Seen
from companion.model.options import Mode
from companion.model.scene import Choice, Phase, Prompt, Scene, Weight
from companion.web.pages import Door, Page
from companion.web.pages.parts import draw_plates, draw_words, invitation
from companion.web.pages.playing import draw_playing
from companion.web.pages.setting_out import draw_setting_out

_CANCEL = Choice(
    "Cancel the game", commands.Leave(abandon=True), confirmation="It ends here, for both players."
)


def _before_the_first_move(scene: Scene, door: Door) -> str:
    options = scene.options
    terms = f"A {'short ' if options.short else ''}game, with {options.reveal} fights."
    at_the_table = [options.name(side) for side in scene.people if not scene.by_phone(side)]
    if scene.phase is Phase.DEPLOYING and options.mode is Mode.NAMED and at_the_table and not door.hosting:
        return f"{terms} While {at_the_table[0]} sets out, look at neither the board nor the screen."
    return terms


def draw_seat(page: Page, seen: Seen, door: Door) -> None:
    scene, focus = seen.scene, page.focus
    assert scene.seat
    draw_plates(page, scene)
    invitations = [
        invitation(scene.options.name(side), code, door.address) for side, code in scene.codes.items()
    ]
    if choice := focus.confirming:
        draw_words(page, Prompt(f"{choice.label}?", choice.confirmation))
        yes = Choice(f"Yes, {choice.label.lower()}", choice.action, weight=Weight.PRIMARY)
        page.fill("choices", page.button("No", page.noting(confirming=None)), page.choice(yes))
        return
    if invitations and scene.options.mode is not Mode.NAMED:
        draw_words(page, Prompt("Waiting for the other phone."))
    elif scene.phase is Phase.DEPLOYING:
        draw_setting_out(page, scene, scene.seat, door)
    else:
        draw_playing(page, seen, scene.seat, door)
    page.fill(
        "panel", invitations, None if seen.moves else p(class_="note")[_before_the_first_move(scene, door)]
    )
    if door.hosting and (invitations or scene.phase is Phase.DEPLOYING):
        page.fill("tabs", page.choice(_CANCEL))

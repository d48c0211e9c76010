"""Setting out an army, on a phone."""

from collections.abc import Callable
from functools import partial

from htpy import Node, button, div, form, label
from htpy import input as field

from companion.model import commands
from companion.model.options import Mode
from companion.model.picture import Glow
from companion.model.scene import Choice, Prompt, Scene, Screen, Weight
from companion.model.state import MAX_FORMATION_NAME, Formation, Step
from companion.web.messages import Fields
from companion.web.pages import Action, Door, Page
from companion.web.pages.board import draw_board
from companion.web.pages.parts import draw_words, keys, pin_field
from engine import Side, Square
from engine.board import RANKS


def draw_setting_out(page: Page, scene: Scene, side: Side, door: Door) -> None:
    secrets, focus = scene.secrets, page.focus
    if focus.tab == "Saved formation":
        _draw_formations(page)
        return
    draw_words(page, scene.prompt, scene.banner)
    buttons = [_button(page, choice) for choice in scene.prompt.choices]
    if scene.step is Step.CHOOSE:
        page.fill("panel", div(class_="list")[buttons])
    elif scene.options.mode is Mode.UNNAMED or not secrets:
        draw_board(page, scene.picture, side, commands.Touch)
        page.fill("choices", buttons)
    else:
        picture = secrets.picture.lit({focus.chosen: Glow.LIFTED} if focus.chosen else {})
        touches: dict[Step | None, Callable[[Square], Action]] = {
            Step.CHECK: partial(_rearranging, page, scene),
            Step.ENTER: commands.Touch,
        }
        draw_board(page, picture, side, touches.get(scene.step), ranks=RANKS // 2)
        page.fill("choices", buttons)
        if cursor := secrets.cursor:
            page.fill("panel", keys(page, side, secrets.left_to_enter, partial(commands.NameCard, cursor)))
    if scene.step is Step.CHECK:
        page.fill("tabs", page.tab("Save formation"))
        page.fill("panel", _saving(page) if focus.tab == "Save formation" else None)
    if not door.hosting and side in scene.people:
        away = scene.people[side].away
        where = "I am away from the board" if away else "I am at the board"
        page.fill("tabs", page.button(where, commands.SetAway(not away), note="touch to change"))


def _button(page: Page, choice: Choice) -> Node:
    if choice.action is not Screen.FORMATIONS:
        return page.choice(choice)
    return page.button(
        choice.label, page.turning_to(choice.label, commands.ListFormations()), choice.weight, choice.note
    )


def _rearranging(page: Page, scene: Scene, square: Square) -> Action:
    if (chosen := page.focus.chosen) is None:
        return page.noting(chosen=square if scene.picture.pieces[square] else None)
    return page.noting(commands.Rearrange(chosen, square), chosen=None)


def _saving(page: Page) -> Node:
    def save(fields: Fields) -> commands.Command:
        page.focus.turn_to("")
        return commands.SaveFormation(" ".join(fields.get("name", "").split()), fields.get("pin", ""))

    return form(page.offer("save", save))[
        label["Its name", field(id="formation", name="name", maxlength=MAX_FORMATION_NAME, required=True)],
        label[
            "A PIN, without which anyone at this table can look at it", pin_field("new-pin", required=False)
        ],
        button(class_="primary")["Save"],
    ]


def _draw_formations(page: Page) -> None:
    def offer(formation: Formation) -> Node:
        use = page.offer(
            f"formation {formation.id}", lambda f: commands.UseFormation(formation.id, f.get("pin", ""))
        )
        pin = (
            label[f"The PIN for {formation.name}", pin_field(f"pin-{formation.id}", True)]
            if formation.locked
            else None
        )
        return form(use)[pin, button(class_=str(Weight.PLAIN))[formation.name]]

    kept = [formation for formation in page.focus.formations if not formation.put_away]
    draw_words(page, Prompt("Saved formations", "" if kept else "None yet. Set out an army, then save it."))
    page.fill("panel", div(class_="list")[[offer(formation) for formation in kept]])
    page.fill("choices", page.button("Back", page.turning_to("")))

"""What a player does only now and then, on a phone."""

from htpy import div

from companion.model import commands
from companion.model.link import Seen
from companion.model.options import Mode
from companion.model.scene import Choice, Prompt, Weight
from companion.web.pages import Page
from companion.web.pages.parts import draw_words
from engine import Side
from engine.account import headline


def draw_menu(page: Page, seen: Seen, side: Side) -> None:
    scene, enemy = seen.scene, seen.scene.options.name(side.enemy)
    if page.focus.tab == "Take back":
        takebacks = _takebacks(seen, side)
        draw_words(
            page, Prompt("Take back to before…", "" if takebacks else "There is no move to take back.")
        )
        page.fill("panel", div(class_="list")[[page.choice(choice) for choice in takebacks]])
        page.fill("choices", page.button("Back to the game", page.turning_to(""), Weight.PRIMARY))
        return
    fights, choices = scene.options.mode is Mode.FIGHTS, []
    if not scene.result:
        if fights:
            choices.append(
                Choice("Troops landed", commands.Land(), note="you win", confirmation="The game ends here.")
            )
        else:
            choices.append(
                Choice("That is not my card", commands.Offer(commands.MendCards()), note="put it right")
            )
        if clocks := scene.clocks:
            choices.append(
                Choice(
                    "Go on" if clocks.paused else "Pause",
                    commands.Pause(not clocks.paused),
                    note="both clocks",
                )
            )
        if side.enemy in scene.people:
            choices.append(
                Choice("Offer a draw", commands.Offer(commands.Draw()), note=f"{enemy} must agree")
            )
        choices.append(
            Choice("Resign", commands.Resign(), note=f"{enemy} wins", confirmation="The game ends here.")
        )
    draw_words(page, Prompt("Menu"))
    take_back = (
        None
        if fights
        else page.button("Take back", page.turning_to("Take back"), Weight.PLAIN, "a recent move")
    )
    page.fill("panel", div(class_="list")[take_back, [page.choice(choice) for choice in choices]])
    page.fill("choices", page.button("Back to the game", page.turning_to(""), Weight.PRIMARY))


def _takebacks(seen: Seen, side: Side) -> list[Choice]:
    def back_to(keep: int, label: str, note: str = "") -> Choice:
        return Choice(label, commands.Offer(commands.TakeBack(keep, seen.moves)), side, Weight.PLAIN, note)

    scene = seen.scene
    choices = [
        back_to(
            keep,
            f"Move {keep + 1}: {scene.options.name(each.side)} {each.move}",
            headline(each) if each.pair else "",
        )
        for keep, each in enumerate(scene.history, seen.moves - len(scene.history))
        if each.side in scene.people
    ]
    if scene.result and scene.result.ending.declared:
        choices.append(back_to(seen.moves, "The end of the game"))
    return choices[::-1]

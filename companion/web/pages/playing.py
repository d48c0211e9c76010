"""A game in play, on a phone."""

from functools import partial

from htpy import Node, h2, p

from companion.model import commands
from companion.model.link import Seen
from companion.model.options import Mode
from companion.model.picture import Glow, Picture, carried, in_hand
from companion.model.scene import Choice, Prompt, Scene, Screen, Weight
from companion.web.pages import Action, Door, Page
from companion.web.pages.board import draw_board
from companion.web.pages.door import new_game
from companion.web.pages.menu import draw_menu
from companion.web.pages.parts import draw_verdict, draw_words, forces, keys, story, why
from companion.web.pages.tools import TOOLS
from engine import SQUARES, Move, Side, Square

_TOOL_FOR = {Screen.CHECK: "Check", Screen.SWAP: "Swap", Screen.RENAME: "Rename"}


def draw_playing(page: Page, seen: Seen, side: Side, door: Door) -> None:
    scene, tab = seen.scene, page.focus.tab
    draw_verdict(page, scene)
    tabs = _tabs(scene, door)
    offered = [
        *tabs,
        *(_TOOL_FOR.get(c.action) for c in scene.prompt.choices if isinstance(c.action, Screen)),
    ]
    if tab in TOOLS and tab in offered and scene.secrets:
        TOOLS[tab](page, scene, side, scene.secrets)
        page.fill("words", p["It is your move."] if scene.secrets.moves else None)
    elif tab in ("Menu", "Take back") and "Menu" in tabs:
        draw_menu(page, seen, side)
    elif tab == "New game" and tab in tabs:
        draw_words(page, Prompt("Aviation"))
        page.fill("panel", new_game(page))
    else:
        _draw_game(page, scene, side)
    page.fill("tabs", [page.tab(name) for name in tabs])


def _tabs(scene: Scene, door: Door) -> list[str]:
    secrets, mode = scene.secrets, scene.options.mode
    tabs = ["Why?"] if scene.outcome else []
    if secrets and mode is not Mode.FIGHTS:
        tabs += [] if scene.result else ["Guns", "Notes"]
        tabs += ["Name"] if secrets.unnamed else []
    return tabs + (["New game"] if scene.result and door.hosting else []) + (["Menu"] if secrets else [])


def _draw_game(page: Page, scene: Scene, side: Side) -> None:
    focus, secrets, prompt, picture = page.focus, scene.secrets, scene.prompt, scene.picture
    moves = secrets.moves if secrets else ()
    if focus.step in moves and (step := focus.step):
        faced = step.target.ahead(side)
        assert faced
        declare = (("ATTACK!", step._replace(attack=True), Weight.PRIMARY), ("NO ATTACK", step, Weight.PLAIN))
        choices = tuple(Choice(label, commands.Play(move), side, weight) for label, move, weight in declare)
        prompt = Prompt(f"Attack {faced}?", f"{step.target} and {faced} are back to back.", choices=choices)
        picture = carried(_plain(scene), {step.origin: step.target}).lit(
            dict.fromkeys((step.target, faced), Glow.CONTACT)
        )
    elif focus.chosen and moves:
        picture = in_hand(
            _plain(scene), focus.chosen, (move.target for move in moves if move.origin == focus.chosen)
        )
    ask = next((ask for ask in prompt.asks if ask.side is side), None)
    draw_words(page, prompt, scene.banner)
    page.fill("choices", [_button(page, choice) for choice in prompt.choices], _ending(page, scene, side))
    if focus.step:
        page.fill("choices", page.button("Cancel", page.turning_to("")))
    if focus.tab == "Why?" and scene.outcome:
        page.fill("panel", why(scene.outcome, scene.options.rules.roster))
    if ask:
        page.fill(
            "panel", h2[ask.title], keys(page, side, ask.kinds, commands.GiveCard, ask.given, large=True)
        )
    if scene.options.mode is Mode.FIGHTS:
        _draw_referees_extras(page, scene, side)
    elif not ask:
        draw_board(
            page, picture, side, partial(_touch, page, scene, side), secrets.guesses if secrets else {}
        )
    page.fill("panel", story(scene) or (forces(scene, side.enemy) if scene.left else None))


def _plain(scene: Scene) -> Picture:
    """Without the last move's casualties and marks."""
    picture = scene.picture
    pieces = [None if picture.glows.get(s) is Glow.LOST else picture.pieces[s] for s in SQUARES]
    return Picture(tuple(pieces), picture.aerodromes)


def _touch(page: Page, scene: Scene, side: Side, square: Square) -> Action:
    """A piece is chosen and a contact declared here, so that the enemy sees only the move."""
    if scene.pointing:
        return commands.PointAt(square)
    moves, chosen = scene.secrets.moves if scene.secrets else (), page.focus.chosen
    if chosen and Move(chosen, square, attack=True) in moves:
        return page.noting(step=Move(chosen, square), chosen=None)
    if chosen and Move(chosen, square) in moves:
        return page.closing(commands.Play(Move(chosen, square)))
    own = (piece := scene.picture.pieces[square]) and piece.side is side
    return page.noting(chosen=square if own and square != chosen else None, step=None, tab="")


def _button(page: Page, choice: Choice) -> Node:
    if not isinstance(choice.action, Screen):
        return None if isinstance(choice.action, commands.Rematch) else page.choice(choice)
    tool = _TOOL_FOR.get(choice.action)
    return page.button(choice.label, page.turning_to(tool), choice.weight) if tool else None


def _draw_referees_extras(page: Page, scene: Scene, side: Side) -> None:
    if scene.clocks and not scene.result and scene.side in (None, side):
        page.fill("choices", page.button("I have moved", commands.EndTurn(), Weight.PLAIN))
    if scene.secrets and scene.slips:
        page.fill("panel", p[f"{scene.secrets.slip}."])
    page.fill("panel", forces(scene, side))


def _ending(page: Page, scene: Scene, side: Side) -> Node:
    if not scene.result:
        return None
    buttons, enemy, game = [], scene.options.name(side.enemy), scene.game_id or 0
    if (finale := scene.finale) and finale.agreed is side:
        buttons.append(page.button("Agreed", commands.DeclineUnmasking(), note="touch to think again"))
    elif finale and not finale.unmasked:
        command = (commands.AcceptUnmasking if finale.agreed else commands.OfferUnmasking)(game)
        note = f"{enemy} agrees" if finale.agreed else "it closes the game for good"
        buttons.append(page.button("Turn them over", command, Weight.PLAIN, note))
    if side in scene.rematch:
        return [*buttons, p(class_="note")[f"Waiting for {enemy} to touch Rematch too."]]
    note = f"{enemy} asks for one" if scene.rematch else ""
    return [*buttons, page.button("Rematch", commands.Rematch(), Weight.PRIMARY, note)]

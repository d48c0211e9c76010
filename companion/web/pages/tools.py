"""The private things that a player does with the board on a phone."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import div, form, label, option, select

from companion.model import commands
from companion.model.orders import LADDER, wording
from companion.model.picture import Glow, Picture
from companion.model.scene import Gun, Prompt, Scene, Secrets, Weight
from companion.web.messages import Fields
from companion.web.pages import Action, Page
from companion.web.pages.board import draw_board
from companion.web.pages.parts import draw_words, forces, keys
from engine import Kind, Order, Side, Square
from engine.dealing import HIDDEN


def _cards(secrets: Secrets, *chosen: Square | None) -> Picture:
    glows = dict.fromkeys(filter(None, chosen), Glow.LIFTED)
    return Picture(secrets.picture.pieces, secrets.picture.aerodromes, glows)


def _guns(page: Page, scene: Scene, side: Side, secrets: Secrets) -> None:
    def give(gun: Gun, fields: Fields) -> commands.Command:
        return commands.SetOrders(gun.square, Order.parse(fields.get("order", "")))

    hint = Prompt("The hint is in green.", secrets.reason) if secrets.reason else None
    draw_words(page, hint or Prompt("Your guns", "Orange squares are in their reach."))
    draw_board(page, secrets.picture, side, guesses=secrets.guesses)
    for gun in secrets.guns:
        orders = (option(value=str(order), selected=order == gun.order)[wording(order)] for order in LADDER)
        page.fill(
            "panel",
            form(page.offer(f"orders {gun.square}", partial(give, gun)), class_="at-once")[
                label[
                    f"The {gun.piece.kind.label} on {gun.square}",
                    select(name="order", disabled=not secrets.orders_open)[orders],
                ]
            ],
        )
    if secrets.hint == "offered":
        page.fill("panel", page.button("Hint", commands.AskHint(), note="for your next move"))


def _notes(page: Page, scene: Scene, side: Side, secrets: Secrets) -> None:
    def choose(square: Square) -> Action:
        piece = secrets.picture.pieces[square]
        return page.noting(chosen=square if piece and piece.side is not side and not piece.known else None)

    def pencil(square: Square, kind: Kind) -> Action:
        return page.noting(
            commands.Pencil(square, None if kind is secrets.guesses.get(square) else kind), chosen=None
        )

    chosen = page.focus.chosen
    draw_board(page, _cards(secrets, chosen), side, choose, secrets.guesses)
    if chosen:
        draw_words(page, Prompt(f"What is on {chosen}?", "Touch a guess again to rub it out."))
        kinds = {kind: supply for kind, supply in scene.options.rules.roster.items() if kind in HIDDEN}
        page.fill(
            "choices", keys(page, side.enemy, kinds, partial(pencil, chosen), secrets.guesses.get(chosen))
        )
    else:
        draw_words(page, Prompt("Notes", "Touch an enemy card, and pencil in a guess. It follows the card."))
        page.fill("panel", forces(scene, side.enemy), forces(scene, side))


def _name(page: Page, scene: Scene, side: Side, secrets: Secrets) -> None:
    cursor = (
        page.focus.chosen
        if page.focus.chosen in secrets.unnamed and page.focus.chosen
        else secrets.unnamed[0]
    )
    draw_words(page, Prompt(f"Which card is on {cursor}?", "Touch any of yours. Only the referee is told."))
    draw_board(page, _cards(secrets, cursor), side, lambda square: page.noting(chosen=square))
    page.fill("choices", keys(page, side, secrets.left_to_enter, partial(commands.NameCard, cursor)))


def _check(page: Page, scene: Scene, side: Side, secrets: Secrets) -> None:
    prompt, cards = secrets.check or Prompt("Nothing is left to check."), _cards(secrets)
    own = [s for s in scene.picture.glows if (piece := cards.pieces[s]) and piece.side is side]
    draw_words(page, prompt)
    draw_board(page, replace(cards, glows=dict.fromkeys(own, Glow.CHECK)), side)
    page.fill(
        "choices", page.button("Later", page.turning_to("")), [page.choice(each) for each in prompt.choices]
    )


def _swap(page: Page, scene: Scene, side: Side, secrets: Secrets) -> None:
    def choose(square: Square) -> Action:
        own = (piece := secrets.picture.pieces[square]) and piece.side is side
        return page.noting(chosen=square, other=one) if own and square != one else page.noting()

    one, other = page.focus.chosen, page.focus.other
    draw_words(page, Prompt("Touch the two cards.", "Both players hear of the swap, but not which cards."))
    draw_board(page, _cards(secrets, one, other), side, choose)
    page.fill("choices", page.button("Cancel", page.closing(commands.Decline())))
    if one and other:
        page.fill(
            "choices",
            page.button(f"Swap {other} and {one}", page.closing(commands.Swap(one, other)), Weight.PRIMARY),
        )


def _rename(page: Page, scene: Scene, side: Side, secrets: Secrets) -> None:
    """A name that is used up is exchanged with a card that has it."""
    named = {each.card: each for each in secrets.named}
    page.fill("choices", page.button("Cancel", page.closing(commands.Decline())))
    if not (wrong := named.get(page.focus.chosen) if page.focus.chosen else None):
        draw_words(page, Prompt("Which was named wrongly?", "" if named else "You have named no card yet."))
        offers = [
            page.button(each.kind.label, page.noting(chosen=each.card), note=each.place)
            for each in named.values()
        ]
    else:
        draw_words(
            page,
            Prompt(f"What is it, if no {wrong.kind.label}?", "Both players hear of it, but not which card."),
        )
        spare = {kind: left for kind, left in secrets.left_to_enter.items() if kind is not wrong.kind}
        page.fill(
            "panel",
            keys(page, side, spare, lambda k: page.closing(commands.Rename(wrong.card, k)), large=True),
        )
        offers = [
            page.button(
                f"Exchange with the {each.kind.label}",
                page.closing(commands.Rename(wrong.card, each.kind, each.card)),
                note=each.place,
            )
            for each in named.values()
            if spare.get(each.kind) == 0
        ]
    page.fill("panel", div(class_="list")[offers])


TOOLS: dict[str, Callable[[Page, Scene, Side, Secrets], None]] = {
    "Guns": _guns, "Notes": _notes, "Name": _name, "Check": _check, "Swap": _swap, "Rename": _rename,
}  # fmt: skip

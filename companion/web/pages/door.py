"""The page of a phone that has no seat: it joins a game, or begins one where there is no table."""

from collections.abc import Mapping
from typing import Any

from htpy import Node, a, button, div, fieldset, form, h2, img, label, legend, p, span
from htpy import input as field

from companion.model import commands
from companion.model.errors import UserError
from companion.model.options import CLOCK_MINUTES, MAX_NAME_LENGTH, Mode, Options
from companion.model.scene import Prompt
from companion.model.words import legible
from companion.web.messages import Fields
from companion.web.pages import Door, Page
from companion.web.pages.parts import draw_words, pin_field
from engine import Reveal, Rules, Side
from engine.opponent import Level

_WAYS = {Mode.NAMED: "On the phones", Mode.FIGHTS: "On a board: referee our fights"}
_LENGTHS = {
    "full": f"Full: {Rules().army_size} cards",
    "short": f"Short: {Rules(short=True).army_size} cards (house rule)",
}


def draw_door(page: Page, door: Door) -> None:
    page.fill("board", img(class_="lid", src="lid.svg", alt=""))
    if door.hosting and door.free:
        draw_words(page, Prompt("Aviation", "Hidden aircraft, searchlights and guns"))
        page.fill("panel", new_game(page))
        return
    where = (
        "It is on the first player's phone, or on the console."
        if door.hosting
        else "Touch Phones on the table's screen to get one."
    )
    back = (
        " Your last game has been put away. If it is resumed, this page returns to it."
        if door.has_played
        else ""
    )
    draw_words(page, Prompt("Aviation", f"Type the code for your seat. {where}{back}"))
    page.fill(
        "panel",
        form(page.offer("join", lambda fields: commands.Join(fields.get("code", ""), fields.get("pin", ""))))[
            label(for_="code")["Code"],
            field(
                id="code",
                name="code",
                maxlength=12,
                required=True,
                autocomplete="off",
                autocapitalize="characters",
            ),
            label["Its PIN, if the army has one", pin_field("pin", False)] if door.hosting else None,
            button(class_="primary")["Join"],
        ],
        p(class_="note")["Or ", a(href="watch")["watch the game"], "."],
    )


def new_game(page: Page) -> Node:
    return form(page.offer("new game", _host))[
        h2["A new game"],
        div(class_="row")[(_name(side) for side in Side)],
        _options("level", "Against", {"": "A person", **{level: level.label for level in Level}}),
        _options("mode", "Two people play", _WAYS),
        _options("length", "The game is", _LENGTHS),
        _options("reveal", "Cards that fight are", {reveal: reveal.capitalize() for reveal in Reveal}),
        _options(
            "minutes", "Minutes each", {"0": "No clocks", **{str(each): str(each) for each in CLOCK_MINUTES}}
        ),
        button(class_="primary")["Start"],
    ]


def _name(side: Side) -> Node:
    whose = "Your name" if side is Side.RED else "Their name"
    return label[
        whose, field(id=f"name-{side}", name=side, maxlength=MAX_NAME_LENGTH, placeholder=side.label)
    ]


def _options(name: str, title: str, labels: Mapping[Any, str]) -> Node:
    return fieldset[
        legend[title],
        div(class_="options")[
            (
                label[
                    field(type="radio", id=f"{name}-{n}", name=name, value=value, checked=not n), span[text]
                ]
                for n, (value, text) in enumerate(labels.items())
            )
        ],
    ]


def _host(fields: Fields) -> commands.Host:
    """Raises ValueError."""
    level = fields.get("level", "")
    people = [Side.RED] if level else list(Side)
    names = {side: legible(" ".join(fields.get(side, "").split()), MAX_NAME_LENGTH) for side in people}
    if len({names.get(side) or side.label for side in Side}) < len(Side):
        raise UserError("Give the two players different names.")
    options = Options(
        Reveal(fields.get("reveal", Reveal.SHOWN)),
        names={side: name for side, name in names.items() if name},
        computer=Side.BLUE if level else None,
        level=level,
        clock_minutes=int(fields.get("minutes", 0)),
        mode=Mode.NAMED if level else Mode(fields.get("mode", Mode.NAMED)),
        short=fields.get("length") == "short",
    )
    return commands.Host(options)

"""What several pages have."""

from collections.abc import Callable, Mapping
from functools import lru_cache

import segno
from htpy import Node, b, button, div, h1, h2, img, li, p, section, span, strong, ul
from htpy import input as field
from markupsafe import Markup

from companion.learn.explain import explanation
from companion.model.commands import PIN_LENGTH
from companion.model.scene import Phase, Prompt, Scene, Tone
from companion.model.show import is_staged
from companion.model.words import counted
from companion.web.pages import Action, Page, figures
from companion.web.pages.board import tile
from engine import Kind, Outcome, Piece, Roster, Side
from engine.account import headline, reason

_SHORT = 16  # letters


def draw_words(page: Page, prompt: Prompt, banner: str = "") -> None:
    capitals = len(prompt.text) <= _SHORT and not any(map(str.isdigit, prompt.text))
    title = prompt.text.removesuffix(".") if capitals else prompt.text
    page.fill(
        "words",
        h1(class_={"capitals": capitals, "trouble": prompt.tone is Tone.TROUBLE})[figures(title)],
        prompt.detail and p[prompt.detail],
        [p(class_="trouble", role="alert")[warning] for warning in (page.refusal, banner) if warning],
    )


def draw_plates(page: Page, scene: Scene) -> None:
    """A running clock is given by when it runs out, which does not change as it runs."""
    for side in Side:
        clocks, figure = scene.clocks, b[f"{scene.counts[side]} left"] if side in scene.counts else None
        if clocks and side is clocks.running:
            figure = b(role="timer", data_runs_out=clocks.at_ms + clocks.left_ms[side])
        elif clocks and side in clocks.left_ms:
            figure = b[clocks.face(side, 0)]
        turn = scene.side is side and scene.phase is not Phase.DEPLOYING
        page.fill(
            "clocks", div(class_=["plate", side, {"turn": turn}])[span[scene.options.name(side)], figure]
        )


def draw_verdict(page: Page, scene: Scene) -> None:
    """For the fight's show, which a change here ends. So it says nothing that could change before a move."""
    if outcome := next(filter(is_staged, scene.history[-1:]), None):
        page.fill("verdict", h1[figures(headline(outcome))], p[reason(outcome)] if outcome.pair else None)


def forces(scene: Scene, side: Side) -> Node:
    kinds = scene.left[side]
    unseen = f", though {kinds[Kind.UNKNOWN]} fell unseen" if kinds[Kind.UNKNOWN] else ""
    return [
        h2[f"{scene.options.name(side)} may still have{unseen}"],
        ul(class_=["left", side])[
            (
                li(class_={"none": not kinds[kind]}, aria_label=counted(kinds[kind], kind.label))[
                    b[kind.mark], f" ×{kinds[kind]}"
                ]
                for kind in scene.options.rules.roster
            )
        ],
    ]


def keys(
    page: Page,
    side: Side,
    kinds: Mapping[Kind, int],
    action: Callable[[Kind], Action],
    chosen: Kind | None = None,
    large: bool = False,
) -> Node:
    return div(class_=["keys", {"large": large}])[
        [
            button(
                page.offer(f"key {kind}", action(kind)) if left else {"disabled": True},
                aria_label=f"{kind.mark}, {kind.label}",
                aria_pressed=str(kind is chosen).lower(),
            )[tile(Piece(side, kind))]
            for kind, left in kinds.items()
        ]
    ]


def pin_field(name: str, required: bool) -> Node:
    digits = f"[0-9]{{1,{PIN_LENGTH}}}"
    return field(
        id=name,
        name="pin",
        inputmode="numeric",
        pattern=digits,
        maxlength=PIN_LENGTH,
        required=required,
        autocomplete="off",
    )


def why(outcome: Outcome, roster: Roster) -> Node:
    lead, points = explanation(outcome, roster)
    return section(class_="sheet")[h2["Why?"], lead and p[lead], ul[(li[point] for point in points)]]


def story(scene: Scene) -> Node:
    facts = scene.finale.facts if scene.finale else ()
    told = [
        div(class_="fact")[tile(piece) if piece else img(src="icon.svg", alt=""), div[h2[title], p[text]]]
        for title, text, piece in facts
    ]
    return section(class_="sheet")[told] if told else None


def invitation(name: str, code: str, address: str) -> Node:
    return section(class_="sheet invitation")[
        _qr(f"{address}#{code}"),
        div[h2[f"For {name}'s phone"], p[f"Scan this, or open {address} and type"], strong[code]],
    ]


@lru_cache(maxsize=4)
def _qr(text: str) -> Markup:
    return Markup(
        segno.make_qr(text).svg_inline(omitsize=True, light="white", title="QR code", svgclass=None)
    )

"""The end of a game at the fight referee."""

from collections.abc import Callable, Sequence

from companion.art import posters
from companion.model.scene import Scene
from companion.model.words import counted, sentence
from companion.ui import theme
from companion.ui.illustrated import add_scenery
from companion.ui.page import Layer
from companion.ui.widgets import Button, Heading, Panel, Text
from engine import Side


def draw_ending(
    layer: Layer, scene: Scene, flat: bool, buttons: Callable[[Side | None], Sequence[Button]]
) -> None:
    assert scene.result
    add_scenery(layer, posters.dawn, scene.side)
    title = f"{scene.options.name(scene.side)} wins" if scene.side else "A draw"
    losses = " and ".join(f"{scene.options.name(side)} {count}" for side, count in scene.counts.items())
    lines = (
        f"{sentence(scene.result.ending.value)} {counted(len(scene.history), 'fight')}.",
        f"Pieces left: {losses}.",
    )
    for reader, end in layer.ends().items() if flat else [(None, layer)]:
        width = end.design_width - 32
        if flat:
            end.add(
                Panel(theme.SIDE_COLOUR[scene.side] if scene.side else theme.SLATE, theme.CARD),
                8,
                8,
                464,
                384,
            )
        end.add(Heading(title, 54), 16, 36, width, 80)
        end.add(Text("\n".join(lines), 24, bold=True), 16, 120, width, 90)
        end.row(buttons(reader), 16, end.design_height - 84, width, 68)

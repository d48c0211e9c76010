"""Standing two unnamed armies, as a scene."""

from companion.model import commands
from companion.model.picture import Glow, Picture
from companion.model.scene import Choice, Phase, Prompt, Scene, Tone, Weight
from companion.model.words import counted
from companion.session.scenes.board_prompt import FAULTY
from companion.session.stage import Stage
from companion.session.standing import Standing
from engine import Reveal, Side, Square
from engine.account import listed
from engine.deployment import ODD_PIECES, front_row

_FEW = 4


def standing_scene(standing: Standing, side: Side | None, notice: Prompt | None) -> Scene:
    options, glows = standing.state.options, dict.fromkeys(standing.absent(), Glow.PLACE)
    for each in Side:
        front = standing.front(each)
        if len(front) > ODD_PIECES:
            glows |= dict.fromkeys(front, Glow.LIFT)
        elif len(front) < ODD_PIECES or standing.context.closed is None:
            glows |= {square: Glow.STEP for square in front_row(each) if square not in front}
    prompt = _prompt(standing, glows)
    unsensed = frozenset() if standing.context.closed is None else standing.context.equipment.set_aside
    return Scene(
        phase=Phase.DEPLOYING,
        prompt=(notice or prompt)._replace(choices=(*change_reveal(standing), *prompt.choices)),
        picture=Picture(tuple(standing.layout()), options.rules.aerodromes, glows, unsensed=unsensed),
    )


def change_reveal(stage: Stage) -> list[Choice]:
    options = stage.state.options
    other = next(reveal for reveal in Reveal if reveal is not options.reveal)
    change = commands.SetTerms(other, options.clock_minutes)
    return [] if stage.stays_sealed else [Choice(options.reveal.capitalize(), change, note="change")]


def _prompt(standing: Standing, glows: dict[Square, Glow]) -> Prompt:
    start, absent = (Choice("Start", commands.Start(), weight=Weight.PRIMARY),), standing.absent()
    if standing.context.closed is None:
        text, detail = (
            "Touch where the odd pieces stand.",
            "Two go on each sixth rank. Stand the rest as you like.",
        )
        return Prompt(text, detail, choices=start if standing.full else ())
    if standing.full:
        return Prompt("The board is full.", "Red's end is rank 1, as on the screen.", Tone.NEWS, start)
    if crowded := [square for square, glow in glows.items() if glow is Glow.LIFT]:
        return Prompt(
            "Only two pieces stand on a sixth rank.",
            f"There are pieces on {listed(crowded)}.",
            Tone.TROUBLE,
            (FAULTY,),
        )
    to_go = len(absent) + sum(ODD_PIECES - len(standing.front(side)) for side in Side)
    if to_go > _FEW:
        detail = f"Carriers on their aerodromes, and two on each sixth rank. {counted(to_go, 'piece')} to go."
        return Prompt("Stand your cards as you like.", detail)
    where = f"on {listed(absent)}" if absent else "on the sixth rank"
    return Prompt(f"{counted(to_go, 'piece')} to go.", f"There is room {where}.", choices=(FAULTY,))

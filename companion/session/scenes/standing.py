"""Standing two unnamed armies, as a scene."""

from companion.model import commands
from companion.model.picture import Glow, Picture
from companion.model.scene import Choice, Phase, Prompt, Scene, Tone, Weight
from companion.model.words import counted
from companion.session.scenes.board_prompt import FAULTY
from companion.session.stage import Stage
from companion.session.standing import Standing
from engine import Reveal, Side, Square
from engine.account import cards_to_take, listed

_FEW = 4
_START = Choice("Start", commands.Start(), weight=Weight.PRIMARY)
_WHICH_END = "Red's end is rank 1, as on the screen."


def standing_scene(standing: Standing, side: Side | None, notice: Prompt | None) -> Scene:
    options, glows = standing.state.options, dict.fromkeys(standing.absent(), Glow.PLACE)
    by_touch = standing.context.closed is None
    for each, ground in standing.grounds.items():
        loose, room = standing.loose(each), standing.room(each)
        # A whole half is worth marking only for a finger; the odd pieces can always be moved by one.
        marked = room and by_touch if ground.scattered else room or by_touch
        if room < 0:
            glows |= dict.fromkeys(loose, Glow.LIFT)
        elif marked:
            glows |= {square: Glow.STEP for square in ground.free if square not in loose}
    prompt = _scattering(standing) if standing.grounds[Side.RED].scattered else _prompt(standing, glows)
    unsensed = frozenset() if by_touch else standing.context.equipment.set_aside
    return Scene(
        phase=Phase.DEPLOYING,
        prompt=(notice or prompt)._replace(choices=(*change_terms(standing), *prompt.choices)),
        picture=Picture(tuple(standing.layout()), options.rules.aerodromes, glows, unsensed=unsensed),
    )


def change_terms(stage: Stage) -> list[Choice]:
    """Each is labelled with what holds now."""
    options = stage.state.options
    reveal, minutes, short = options.reveal, options.clock_minutes, options.short
    other = next(each for each in Reveal if each is not reveal)
    change_reveal = Choice(reveal.capitalize(), commands.SetTerms(other, minutes, short), note="change")
    length, note = ("Short", "house rule") if short else ("Full", "or short")
    change_length = Choice(length, commands.SetTerms(reveal, minutes, not short), note=note)
    return [change_length] if stage.stays_sealed else [change_reveal, change_length]


def _scattering(standing: Standing) -> Prompt:
    """For small armies, which stand anywhere in their halves."""
    if standing.full:
        return Prompt("Both armies are standing.", _WHICH_END, Tone.NEWS, (_START,))
    if crowded := next((side for side in Side if standing.room(side) < 0), None):
        text = f"{crowded.label}'s half has {counted(-standing.room(crowded), 'piece')} too many."
        return Prompt(text, cards_to_take(standing.rules.roster), Tone.TROUBLE, (FAULTY,))
    absent, sensing = standing.absent(), standing.context.closed is not None
    to_go = {side: standing.room(side) + sum(square.half is side for square in absent) for side in Side}
    wanted = " and ".join(f"{count} {side.label}" for side, count in to_go.items() if count)
    text = f"{'Stand your cards' if sensing else 'Touch the squares'}: {wanted} to go."
    if sum(to_go.values()) > _FEW:
        return Prompt(text, cards_to_take(standing.rules.roster))
    if sensing:
        return Prompt(text, "The carriers go on their aerodromes.", choices=(FAULTY,))
    return Prompt(text, "Touch a card to take it off again.")


def _prompt(standing: Standing, glows: dict[Square, Glow]) -> Prompt:
    start, absent = (_START,), standing.absent()
    if standing.context.closed is None:
        text, detail = (
            "Touch where the odd pieces stand.",
            "Two go on each sixth rank. Stand the rest as you like.",
        )
        return Prompt(text, detail, choices=start if standing.full else ())
    if standing.full:
        return Prompt("The board is full.", _WHICH_END, Tone.NEWS, start)
    if crowded := [square for square, glow in glows.items() if glow is Glow.LIFT]:
        return Prompt(
            "Only two pieces stand on a sixth rank.",
            f"There are pieces on {listed(crowded)}.",
            Tone.TROUBLE,
            (FAULTY,),
        )
    to_go = len(absent) + sum(map(standing.room, Side))
    if to_go > _FEW:
        detail = f"Carriers on their aerodromes, and two on each sixth rank. {counted(to_go, 'piece')} to go."
        return Prompt("Stand your cards as you like.", detail)
    where = f"on {listed(absent)}" if absent else "on the sixth rank"
    return Prompt(f"{counted(to_go, 'piece')} to go.", f"There is room {where}.", choices=(FAULTY,))

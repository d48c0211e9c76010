"""Deployment as a scene. Cards show only their backs; faces are fetched while the owner holds a button."""

from collections.abc import Iterable, Mapping
from functools import partial

from companion.model.picture import EMPTY, Glow, Picture
from companion.model.scene import Choice, Phase, Prompt, Scene, Screen, Tone, Weight
from companion.model.state import Step
from companion.session.deploying import Deploying
from companion.session.placing import CALL_ORDER, RollCall, ScanAndPlace, called_for
from engine import Kind, Piece, Square
from engine.account import listed
from engine.deployment import ARMY_SIZE, ODD_PIECES, front_row

Shown = tuple[Prompt, Mapping[Square, Glow]]


def deploy_scene(deploying: Deploying) -> Scene:
    step = deploying.deployment.step
    computer = deploying.owner is deploying.state.options.computer
    prompt, glows = (
        _curtain(deploying) if deploying.curtain else (_computer if computer else _STEPS[step])(deploying)
    )
    if deploying.notice:
        prompt = deploying.notice._replace(choices=prompt.choices)
    return Scene(
        phase=Phase.DEPLOYING,
        options=deploying.state.options,
        prompt=prompt,
        picture=Picture(
            _backs(deploying),
            deploying.aerodromes,
            glows,
            unsensed=deploying.context.set_aside if deploying.sensing else frozenset(),
        ),
        called=None if deploying.curtain else _called(deploying),
        side=deploying.owner,
        cue=deploying.cue,
        step=Step.READY if computer else step,
        curtain=deploying.curtain,
    )


def _called(deploying: Deploying) -> Piece | None:
    placing, deployment = deploying.placing, deploying.deployment
    if deployment.step is Step.TEACH:
        return deploying.card_to_teach()[0]
    if deployment.step is Step.GUIDE and deployment.guided:
        return Piece(deploying.owner, CALL_ORDER[deployment.guided - 1])
    return Piece(deploying.owner, placing.call[0]) if isinstance(placing, RollCall) and placing.call else None


def _backs(deploying: Deploying) -> tuple[Piece | None, ...]:
    pieces = list(EMPTY)
    for side, deployment in deploying.state.deployments.items():
        guided = deployment.step is Step.GUIDE and deploying.sensing and not deploying.curtain
        for cell, kind in deployment.army.items():
            if not guided or cell in deploying.standing:
                pieces[cell] = Piece(side, kind if kind is Kind.CARRIER else Kind.UNKNOWN)
    if deploying.owner is deploying.state.options.computer:
        for square in deploying.standing:
            pieces[square] = pieces[square] or Piece(square.half, Kind.UNKNOWN)
    return tuple(pieces)


def _name(deploying: Deploying) -> str:
    return deploying.state.options.name(deploying.owner)


def _again(deploying: Deploying) -> Choice:
    deployment = deploying.deployment
    laborious = deployment.on_board or deployment.step in (Step.ROLL_CALL, Step.SCAN, Step.ENTER)
    loss = "The cards registered so far will be forgotten." * (laborious and len(deployment.army) > 2)
    return Choice("Start again", deploying.start_again, confirmation=loss)


def _curtain(deploying: Deploying) -> Shown:
    name, opponent = _name(deploying), deploying.state.options.name(deploying.owner.enemy)
    order_tells = deploying.deployment.step in (Step.ROLL_CALL, Step.GUIDE)
    detail = (
        f"Look away from the board as well: the order in which {name} places the pieces gives the army away."
        if order_tells
        else f"{name}'s army is about to be on the screen{' and the board' * deploying.sensing}."
    )
    go = Choice(f"Only {name} is looking", deploying.lift_curtain, Weight.PLAIN)
    return Prompt(f"{opponent}, please look away", detail, Tone.CALM, (_again(deploying), go)), {}


def _choose(deploying: Deploying) -> Shown:
    def method(label: str, step: Step, note: str) -> Choice:
        return Choice(label, partial(deploying.go_to, step), Weight.PLAIN, note)

    choices = [
        Choice("Suggested", deploying.suggest, Weight.PRIMARY, "A sound formation that you can rearrange"),
        Choice("Shuffled", deploying.shuffle, Weight.PLAIN, "A legal army at random, to rearrange"),
        Choice("Saved formation", Screen.FORMATIONS, Weight.PLAIN, "One that you have kept"),
        method("Enter by touch", Step.ENTER, "Name your cards square by square"),
    ]
    if deploying.sensing:
        choices.append(method("Roll-call", Step.ROLL_CALL, "Place each kind as it is called; no taps"))
    if deploying.sensing and deploying.context.has_tags:
        choices.append(method("Scan and place", Step.SCAN, "In any order, in full view"))
    return Prompt(f"{_name(deploying)}: how will you set out your army?", choices=tuple(choices)), {}


def _lift(squares: Iterable[Square], cause: str, *choices: Choice) -> Shown:
    strays = sorted(squares)
    text = f"Lift the piece{'s' * (len(strays) > 1)} on {listed(strays)}."
    return Prompt(text, cause, Tone.TROUBLE, choices), dict.fromkeys(strays, Glow.LIFT)


def _placing(deploying: Deploying) -> Shown:
    placing, again = deploying.placing, _again(deploying)
    if not placing or not deploying.sensing:
        return Prompt(
            "The grid cannot be read.", "Wait for it, or start again by touch.", Tone.TROUBLE, (again,)
        ), {}
    if strays := placing.strays:
        elsewhere = any(square.half is not placing.side for square in strays)
        leave = [Choice("Not mine", placing.overlook_other_half)] * elsewhere
        return _lift(strays, placing.complaint or "Only the pieces asked for may stand there.", *leave, again)
    progress = f"{len(placing.deployment.army)} of {ARMY_SIZE} placed."
    if isinstance(placing, RollCall) and placing.call:
        kind, count = placing.call
        text = f"Place {'your' if count == kind.supply else 'your last'} {called_for(kind, count)}."
        homes = deploying.aerodromes.of(placing.side) if kind is Kind.CARRIER else ()
        choices = (Choice("Call again", placing.call_again), again)
        return Prompt(text, placing.complaint or progress, Tone.NEWS, choices), dict.fromkeys(
            homes, Glow.PLACE
        )
    text = "Now place it." if isinstance(placing, ScanAndPlace) and placing.in_hand else "Scan a piece."
    choices = (Choice("Teach tags", partial(deploying.go_to, Step.TEACH)), again)
    return Prompt(
        text, placing.complaint or progress, Tone.TROUBLE if placing.complaint else Tone.NEWS, choices
    ), {}


def _teach(deploying: Deploying) -> Shown:
    piece, copy = deploying.card_to_teach()
    which = f" ({copy} of {piece.kind.supply})" * (piece.kind.supply > 1)
    detail = "Tags are taught once. Shuffle the cards afterwards."
    choices = (Choice("Done", partial(deploying.go_to, Step.SCAN)),)
    return Prompt(
        f"Hold {piece.side.label}'s {piece.kind.label}{which} to the reader.", detail, Tone.NEWS, choices
    ), {}


def _enter(deploying: Deploying) -> Shown:
    if cursor := deploying.cursor:
        prompt = Prompt(f"Which card is on {cursor}?", "Touch a square to change it.")
        glows = {cursor: Glow.LIFTED}
    else:
        prompt = Prompt("Touch a square on your sixth rank.", "Two pieces stand there.")
        glows = {square: Glow.STEP for square in front_row(deploying.owner) if square not in deploying.army}
    return prompt._replace(choices=(_again(deploying),)), glows


def _check(deploying: Deploying) -> Shown:
    on_board = deploying.deployment.on_board
    others = [Choice("Suggest", deploying.suggest), Choice("Shuffle", deploying.shuffle)] * (not on_board)
    detail = "Drag one card onto another " + (
        "if they were registered the wrong way round." if on_board else "to swap them."
    )
    choices = (*others, _again(deploying), Choice("Ready", deploying.accept, Weight.PRIMARY))
    return Prompt("Hold a finger on the board to see your cards.", detail, Tone.CALM, choices), {}


def _guide(deploying: Deploying) -> Shown:
    choices = (
        Choice("Back", partial(deploying.go_to, Step.CHECK)),
        Choice("All in place", deploying.placed),
    )
    if not deploying.sensing:
        return Prompt(
            "The grid cannot be read.", "Go back to see where the cards stand.", Tone.TROUBLE, choices
        ), {}
    wanted, strays = deploying.guided_squares()
    if strays:
        return _lift(strays, "The lights will show where each kind goes.", *choices)
    army = deploying.army
    kind = min((army[square] for square in wanted), key=CALL_ORDER.index, default=Kind.CARRIER)
    lit = [square for square in wanted if army[square] is kind]
    text = f"Stand your {called_for(kind, len(lit))} on {listed(lit, 8)}."
    return Prompt(text, "The lights show where.", Tone.NEWS, choices), dict.fromkeys(lit, Glow.PLACE)


def _computer(deploying: Deploying) -> Shown:
    absent, front = deploying.computers_squares()
    detail = "Their printed faces mean nothing: the screen shows its reveals."
    ready = (Choice("Ready", deploying.seat_computer, Weight.PRIMARY),)
    if not deploying.sensing or (not absent and len(front) == ODD_PIECES):
        return Prompt("The computer will take these cards.", detail, Tone.NEWS, ready), {}
    if len(front) > ODD_PIECES:
        return _lift(front[ODD_PIECES:], "Only two pieces stand on the sixth rank.")
    spare = [square for square in front_row(deploying.owner) if square not in front] * (
        len(front) < ODD_PIECES
    )
    text = "Stand the computer's cards in any order, backs showing, with two on its sixth rank."
    return Prompt(text, detail, Tone.NEWS), {
        **dict.fromkeys(absent, Glow.PLACE),
        **dict.fromkeys(spare, Glow.STEP),
    }


_STEPS = {
    Step.CHOOSE: _choose,
    Step.ROLL_CALL: _placing,
    Step.SCAN: _placing,
    Step.TEACH: _teach,
    Step.ENTER: _enter,
    Step.CHECK: _check,
    Step.GUIDE: _guide,
}

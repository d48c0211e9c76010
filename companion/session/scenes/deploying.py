"""Setting out, as a scene. While a step is private, other seats learn nothing of its progress."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from companion.model import commands
from companion.model.picture import EMPTY, Glow, Picture
from companion.model.scene import Choice, Phase, Prompt, Scene, Screen, Secrets, Tone, Weight
from companion.model.state import Step
from companion.session.deploying import ByPhone, Deploying
from companion.session.placing import RollCall, ScanAndPlace, called_for, wrong_way_round
from engine import SQUARES, Kind, Piece, Side, Square
from engine.account import cards_to_take, listed

Shown = tuple[Prompt, Mapping[Square, Glow]]


def deploy_scene(deploying: Deploying, side: Side | None, notice: Prompt | None) -> Scene:
    if not deploying.side or (side in deploying.state.phones and side is not deploying.side):
        return _waiting(deploying, side)
    owner, step = deploying.owner, deploying.deployment.step
    by_hand = deploying.players[owner].at_the_table
    shut_out = step.private and (side is not owner or deploying.curtain)
    if shut_out:
        prompt, glows = _curtain(deploying) if deploying.curtain else _in_private(deploying)
    else:
        prompt, glows = _STEPS[step](deploying) if by_hand else _computer(deploying)
    choices = tuple(replace(choice, side=owner) if by_hand else choice for choice in prompt.choices)
    unsensed = deploying.set_aside if deploying.sensing else frozenset()
    picture = Picture(_backs(deploying, shut_out), deploying.aerodromes, glows, unsensed=unsensed)
    return Scene(
        phase=Phase.DEPLOYING,
        prompt=(notice or prompt)._replace(choices=choices),
        picture=picture,
        secrets=_secrets(deploying, side, picture) if side else None,
        called=None if shut_out else _called(deploying),
        side=owner,
        step=None if shut_out else step if by_hand else Step.READY,
        curtain=deploying.curtain,
    )


def _waiting(deploying: Deploying, side: Side | None) -> Scene:
    """For a phone whose army is ready, or for the table once all that is left is up to the phones."""
    (vacant, extra), names = deploying.unstood(), [deploying.name(each) for each in deploying.unready]
    chore = f"Clear {listed(extra)}." if extra else f"Stand the cards on {listed(vacant)}." if vacant else ""
    if deploying.side in deploying.players.people and side in deploying.state.present:
        chore = "Until then, keep away from the board and the screen, and look at neither."
    if names:
        prompt = Prompt(f"{' and '.join(names)} {'are' if names[1:] else 'is'} setting out.", chore)
    else:
        detail = (
            "Any cards will do for a player who is away."
            if deploying.state.away
            else "Go row by row, as each phone shows: kind by kind would give them away."
        )
        prompt = Prompt(chore, detail, Tone.NEWS, (Choice("Start anyway", commands.Start()),))
    pieces = list(EMPTY)
    for each in () if _shapes_hidden(deploying) else set(Side) - {*deploying.unready}:
        for cell, kind in deploying.state.deployments[each].army.items():
            pieces[cell] = Piece(each, kind if kind is Kind.CARRIER else Kind.UNKNOWN)
    glows = dict.fromkeys(vacant, Glow.PLACE) | dict.fromkeys(extra, Glow.LIFT)
    picture = Picture(tuple(pieces), deploying.aerodromes, glows)
    secrets = _secrets(deploying, side, picture) if side else None
    return Scene(phase=Phase.DEPLOYING, prompt=prompt, picture=picture, secrets=secrets, step=Step.READY)


def _shapes_hidden(deploying: Deploying) -> bool:
    """Unless a board shows it, an army's shape waits for the start, lest the other be built to meet it."""
    return deploying.ground.scattered and not deploying.has_grid


def _secrets(deploying: Deploying, side: Side, picture: Picture) -> Secrets:
    army = deploying.state.deployments[side].army
    faces = tuple(Piece(side, army[s]) if s in army else picture.pieces[s] for s in SQUARES)
    entering = side is deploying.side and deploying.deployment.step is Step.ENTER
    return Secrets(
        replace(picture, pieces=faces),
        left_to_enter=deploying.left_to_enter() if entering else {},
        cursor=deploying.cursor if entering else None,
    )


def _called(deploying: Deploying) -> Piece | None:
    placing, deployment = deploying.placing, deploying.deployment
    if deployment.step is Step.TEACH:
        return deploying.card_to_teach()[0]
    if deployment.step is Step.GUIDE and deployment.guided:
        return Piece(deploying.owner, deploying.calls[deployment.guided - 1])
    return Piece(deploying.owner, placing.call[0]) if isinstance(placing, RollCall) and placing.call else None


def _backs(deploying: Deploying, shut_out: bool) -> tuple[Piece | None, ...]:
    """Even the backs of an army in the making are private, since their order gives the cards away."""
    pieces = list(EMPTY)
    for side, deployment in deploying.state.deployments.items():
        guided = deployment.step is Step.GUIDE and deploying.sensing
        unseen = (
            shut_out if side is deploying.owner else side in deploying.unready or _shapes_hidden(deploying)
        )
        for cell, kind in () if unseen else deployment.army.items():
            if not guided or cell in deploying.standing:
                pieces[cell] = Piece(side, kind if kind is Kind.CARRIER else Kind.UNKNOWN)
    if not deploying.players[deploying.owner].at_the_table:
        for square in deploying.standing:
            pieces[square] = pieces[square] or Piece(square.half, Kind.UNKNOWN)
    return tuple(pieces)


def _name(deploying: Deploying) -> str:
    return deploying.state.options.name(deploying.owner)


def _loss(deploying: Deploying) -> str:
    """What to ask before an army that somebody has worked on is thrown away."""
    deployment, carriers = deploying.deployment, deploying.roster[Kind.CARRIER]
    laborious = deployment.on_board or (not deployment.as_dealt and len(deployment.army) > carriers)
    return "The cards as they stand now will be forgotten." if laborious else ""


def _again(deploying: Deploying) -> Choice:
    return Choice("Start again", commands.StartAgain(), confirmation=_loss(deploying))


def _curtain(deploying: Deploying) -> Shown:
    name, opponent = _name(deploying), deploying.state.options.name(deploying.owner.enemy)
    again = Choice("Start again", commands.StartAgain(), confirmation="This army will be forgotten.")
    if deploying.players.alone:
        go = Choice("Give the PIN", Screen.CURTAIN, weight=Weight.PLAIN)
        return Prompt(
            f"A PIN guards {name}'s army", "If it is forgotten, start again.", choices=(again, go)
        ), {}
    detail = (
        f"Look away from the board as well: the order in which {name} places the pieces gives the army away."
        if deploying.sensing
        else f"{name}'s army is about to be on the screen."
    )
    go = Choice(f"Only {name} is looking", Screen.CURTAIN, weight=Weight.PLAIN)
    return Prompt(f"{opponent}, please look away", detail, Tone.CALM, (again, go)), {}


def _in_private(deploying: Deploying) -> Shown:
    return Prompt(f"{_name(deploying)} is setting out in private."), {}


def _choose(deploying: Deploying) -> Shown:
    def way(
        label: str, action: commands.Command | Screen, note: str, weight: Weight = Weight.PLAIN
    ) -> Choice:
        return Choice(label, action, weight=weight, note=note)

    choices = [
        way(
            "Suggested",
            commands.Deal("suggested"),
            "A sound formation that you can rearrange",
            Weight.PRIMARY,
        ),
        way("Shuffled", commands.Deal("shuffled"), "A legal army at random, to rearrange"),
        way("Saved formation", Screen.FORMATIONS, "One that you have kept"),
        way("Enter by touch", commands.Register("enter"), "Name your cards square by square"),
    ]
    if deploying.sensing:
        choices.append(
            way("Roll-call", commands.Register("roll-call"), "Place each kind as it is called; no taps")
        )
    if deploying.sensing and deploying.context.equipment.has_tags:
        choices.append(way("Scan and place", commands.Register("scan"), "In any order, in full view"))
    detail = (
        f"A short game, by house rule. {cards_to_take(deploying.roster)}" if deploying.rules.short else ""
    )
    return Prompt(f"{_name(deploying)}: how will you set out your army?", detail, choices=tuple(choices)), {}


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
        leave = [Choice("Not mine", commands.NotMine())] if elsewhere else []
        return _lift(strays, placing.complaint or "Only the pieces asked for may stand there.", *leave, again)
    progress = f"{len(placing.deployment.army)} of {deploying.rules.army_size} placed."
    if isinstance(placing, RollCall) and placing.call:
        kind, count = placing.call
        text = (
            f"Place {'your' if count == deploying.roster[kind] else 'your last'} {called_for(kind, count)}."
        )
        homes = deploying.aerodromes.of(placing.side) if kind is Kind.CARRIER else ()
        choices = (Choice("Call again", commands.CallAgain()), again)
        return Prompt(text, placing.complaint or progress, Tone.NEWS, choices), dict.fromkeys(
            homes, Glow.PLACE
        )
    text = "Now place it." if isinstance(placing, ScanAndPlace) and placing.in_hand else "Scan a piece."
    if deploying.rules.short and not placing.deployment.army:  # nothing calls the cards
        progress = cards_to_take(deploying.roster)
    choices = (Choice("Teach tags", commands.Register("teach")), again)
    return Prompt(
        text, placing.complaint or progress, Tone.TROUBLE if placing.complaint else Tone.NEWS, choices
    ), {}


def _teach(deploying: Deploying) -> Shown:
    piece, copy = deploying.card_to_teach()
    which = f" ({copy} of {piece.kind.supply})" if piece.kind.supply > 1 else ""
    detail = "Tags are taught once. Shuffle the cards afterwards."
    choices = (Choice("Done", commands.Register("scan")),)
    return Prompt(
        f"Hold {piece.side.label}'s {piece.kind.label}{which} to the reader.", detail, Tone.NEWS, choices
    ), {}


def _enter(deploying: Deploying) -> Shown:
    if cursor := deploying.cursor:
        prompt = Prompt(f"Which card is on {cursor}?", "Touch a square to change it.")
        glows = {cursor: Glow.LIFTED}
    else:
        ground, army = deploying.ground, deploying.deployment.army
        prompt = (
            Prompt(
                "Touch the square of your next card.", f"{ground.room(army)} to go, anywhere in your half."
            )
            if ground.scattered
            else Prompt("Touch a square on your sixth rank.", "Two pieces stand there.")
        )
        glows = {square: Glow.STEP for square in ground.free if square not in army}
    return prompt._replace(choices=(_again(deploying),)), glows


def _check(deploying: Deploying) -> Shown:
    on_board = deploying.deployment.on_board
    deals = (("Suggest", commands.Deal("suggested")), ("Shuffle", commands.Deal("shuffled")))
    others = [] if on_board else [Choice(label, deal, confirmation=_loss(deploying)) for label, deal in deals]
    if deploying.calls_by_touch:
        others.append(Choice("Call the cards", commands.CallKind(1)))
    choices = (*others, _again(deploying), Choice("Ready", commands.Ready(), weight=Weight.PRIMARY))
    detail = _how_to_rearrange(deploying)
    return Prompt("This is your army, as you see it from your chair.", detail, Tone.CALM, choices), {}


def _how_to_rearrange(deploying: Deploying) -> str:
    by_phone, on_board = isinstance(deploying, ByPhone), deploying.deployment.on_board
    if not deploying.ground.scattered:
        how = "Touch two cards" if by_phone else "Drag one card onto another"
        return f"{how} " + ("if they were registered the wrong way round." if on_board else "to swap them.")
    if by_phone:
        return "Touch a card, then any square for it."
    swap = "to correct them" if on_board else "to swap them"
    return f"Drag one card onto another {swap}, or to an empty square."


def _call_by_touch(deploying: Deploying) -> Shown:
    """With no switches to see the cards arrive, their owner turns the pages."""
    number = max(1, deploying.deployment.guided)
    kind, done = deploying.calls[number - 1], number == len(deploying.calls)
    back = commands.CallKind(number - 1) if number > 1 else commands.StopGuiding(all_in_place=False)
    on = commands.StopGuiding(all_in_place=True) if done else commands.CallKind(number + 1)
    choices = (Choice("Back", back), Choice("All in place" if done else "Next", on, weight=Weight.PRIMARY))
    squares = sorted(square for square, card in deploying.deployment.cards.items() if card is kind)
    return _stand(kind, squares, f"Call {number} of {len(deploying.calls)}.", choices)


def _stand(kind: Kind, squares: list[Square], detail: str, choices: tuple[Choice, ...]) -> Shown:
    text = f"Stand your {called_for(kind, len(squares))} on {listed(squares, 8)}."
    return Prompt(text, detail, Tone.NEWS, choices), dict.fromkeys(squares, Glow.PLACE)


def _guide(deploying: Deploying) -> Shown:
    if not deploying.has_grid:
        return _call_by_touch(deploying)
    choices = (
        Choice("Back", commands.StopGuiding(all_in_place=False)),
        Choice("All in place", commands.StopGuiding(all_in_place=True)),
    )
    if not deploying.sensing:
        return Prompt(
            "The grid cannot be read.", "Go back to see where the cards stand.", Tone.TROUBLE, choices
        ), {}
    if deploying.guided_to_the_wrong_end:
        return _lift(deploying.standing, wrong_way_round(deploying.owner), *choices)
    wanted, strays = deploying.guided_squares()
    if strays:
        return _lift(strays, "The lights will show where each kind goes.", *choices)
    army = deploying.deployment.cards
    kind = min((army[square] for square in wanted), key=deploying.calls.index, default=Kind.CARRIER)
    lit = [square for square in wanted if army[square] is kind]
    return _stand(kind, lit, "The lights show where.", choices)


def _computer(deploying: Deploying) -> Shown:
    (absent, loose), ground = deploying.computers_squares(), deploying.computers_ground
    detail = "Their printed faces mean nothing: the screen shows its reveals."
    ready = (Choice("Ready", commands.SeatComputer(), weight=Weight.PRIMARY),)
    if not deploying.sensing or (not absent and len(loose) == ground.loose):
        return Prompt("The computer will take these cards.", detail, Tone.NEWS, ready), {}
    if surplus := loose[ground.loose :]:
        cause = "Only two pieces stand on the sixth rank." if ground.loose else "It has no card there."
        return _lift(surplus, cause)
    spare = [square for square in ground.free if square not in loose and len(loose) < ground.loose]
    where = "with two on its sixth rank" if ground.loose else "on the lit squares"
    text = f"Stand the computer's cards in any order, backs showing, {where}."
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

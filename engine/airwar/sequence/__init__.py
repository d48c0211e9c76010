"""The turn. The umpire goes through its stages, does what needs no decision and skips what is empty."""

from collections.abc import Callable

from engine.airwar.actions import Action, Challenge, ChangeRule, EndBattle, EndTurn, TakeCharge
from engine.airwar.actions.dogfight import settle
from engine.airwar.errors import RefusedError
from engine.airwar.performance import spend_height
from engine.airwar.roster import Stage
from engine.airwar.sequence import air, ground, lookouts, patrols
from engine.airwar.sequence.call import Call, Next, Topic
from engine.airwar.umpire import Umpire

__all__ = ["Call", "Topic", "answer", "lead", "take"]

_STAGES: dict[Stage, Callable[[Umpire], Next]] = {
    Stage.SET_UP: ground.set_up,
    Stage.ORDERS: patrols.orders,
    Stage.RADAR: lookouts.look_out,
    Stage.MOVE: patrols.move,
    Stage.SIGHTING: lookouts.look_out,
    Stage.COMBAT: air.combat,
    Stage.RUNS: ground.runs,
    Stage.FLAK: ground.flak,
    Stage.BOMBING: ground.bombing,
}
_FOLLOWING = dict(zip(Stage, [*list(Stage)[1:], Stage.ORDERS], strict=True))
_AT_ANY_TIME = (ChangeRule, EndBattle)


def take(umpire: Umpire, action: Action) -> None:
    """Do an action and log it, whatever the stage."""
    if umpire.roster.result:
        raise RefusedError("The battle is over.")
    headline = umpire.do(action)
    settle(umpire)
    umpire.report(headline)


def answer(umpire: Umpire, call: Call | None, action: Action) -> None:
    """Take an action only if it is one that the umpire has asked for."""
    if call and not isinstance(action, _AT_ANY_TIME):
        if action.choice not in [option.choice for option in call.options]:
            raise RefusedError(f"That cannot be done now: the turn is at {umpire.roster.stage or 'a pause'}.")
        if call.topic in (Topic.ATTACK, Topic.DOGFIGHT) and not isinstance(action, Challenge):
            umpire.roster.last_to_attack = call.side
    take(umpire, action)


def lead(umpire: Umpire) -> Call | None:
    """Go on until the players must decide something, or the battle is over."""
    roster = umpire.roster
    while not roster.result:
        if roster.stage is None:
            return Call(Topic.TAKE_CHARGE, None, "", (TakeCharge(),))
        for flight in roster.airborne():
            if flight.disclosed:
                spend_height(roster, flight)
        step = air.return_fire(umpire) or _STAGES[roster.stage](umpire)
        if isinstance(step, Call):
            return step
        if step:
            take(umpire, step)
            continue
        if roster.stage is Stage.BOMBING:
            take(umpire, EndTurn())
        roster.stage, roster.done = _FOLLOWING[roster.stage], frozenset()
    return None

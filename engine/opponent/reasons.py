"""Why a move is good, in a sentence: whichever part of its worth is greatest."""

from engine.moves import Move
from engine.opponent.judge import Judge
from engine.opponent.levels import Effort
from engine.pieces import Kind

_TELLING = 0.05  # points
_SURE = 0.995


def reason_for(judge: Judge, move: Move, effort: Effort) -> str:
    situation = judge.situation
    if situation.view.is_landing(move):
        return "It lands your troops, and wins."
    mover = f"Your {situation.odds[move.origin].kind.label}"
    (race_now, danger_now), (race, danger) = judge.outlook(None, effort), judge.outlook(move, effort)
    spoils = judge.spoils(move)
    parts = {f"{mover} {aim.value}.": points for aim, points in judge.aims(move, spoils <= 0).items()}
    parts["It holds off an enemy carrier that could soon land."] = min(race, 0) - min(race_now, 0)
    parts["It brings a landing that will be hard to stop."] = max(race, 0) - max(race_now, 0)
    parts["It lessens the danger from the enemy's next attack."] = max(danger_now, 0) - max(danger, 0)
    parts["It sets a trap: the attack that tempts the enemy would cost them."] = min(danger_now, 0) - min(
        danger, 0
    )
    if move.attack:
        parts[_of_an_attack(judge, move, mover)] = max(spoils, 2 * _TELLING)
    best = max(parts, key=parts.__getitem__)
    return best if parts[best] > _TELLING else "Nothing is to be gained just now, and this gives least away."


def _of_an_attack(judge: Judge, move: Move, mover: str) -> str:
    fight, faced = judge.fight(move), move.target.ahead(judge.situation.me)
    assert faced
    kind = judge.situation.odds[faced].kind
    card = f"the {'card' if kind is Kind.UNKNOWN else kind.label} on {faced}"
    if kind is Kind.CARRIER and fight.standing_gone > fight.kill:
        return f"{mover} drives {card} home."
    if fight.kill > _SURE:
        return f"{mover} {'falls with' if fight.mover_gone > _SURE else 'brings down'} {card}."
    if fight.kill < _TELLING:
        return f"{mover} finds out more about {card}."
    odds = f"the chance of bringing it down is {fight.kill:.0%}, and the risk {fight.mover_gone:.0%}"
    return f"{mover} attacks {card}: {odds}."

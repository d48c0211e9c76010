"""Everything that can be done in a battle, and what comes of it. `sequence` says when."""

from engine.airwar.actions.combat import Attack, ClimbToMeet, ReturnFire
from engine.airwar.actions.dogfight import Circle, Disengage, Engage, Exit, FightRound
from engine.airwar.actions.flying import Detach, FlyUnseen, GoHome, Move
from engine.airwar.actions.ground import (
    BeginRun,
    Bomb,
    DiveOnTroops,
    FireFlak,
    NoMoreHits,
    Place,
    RecordHit,
    Strafe,
)
from engine.airwar.actions.interception import AnswerChallenge, Challenge, FightOn, Intercept, Respond
from engine.airwar.actions.patrol import Lookout, Seal, SealOrders, Spot
from engine.airwar.actions.turns import ChangeRule, EndBattle, EndTurn, Pass, Remark, TakeCharge
from engine.airwar.umpire import Action

__all__ = [
    "Action", "AnswerChallenge", "Attack", "BeginRun", "Bomb", "Challenge", "ChangeRule", "Circle",
    "ClimbToMeet", "Detach", "Disengage", "DiveOnTroops", "EndBattle", "EndTurn", "Engage", "Exit", "FightOn",
    "FightRound", "FireFlak", "FlyUnseen", "GoHome", "Intercept", "Lookout", "Move", "NoMoreHits", "Pass",
    "Place", "RecordHit", "Remark", "Respond", "ReturnFire", "Seal", "SealOrders", "Spot", "Strafe",
    "TakeCharge",
]  # fmt: skip

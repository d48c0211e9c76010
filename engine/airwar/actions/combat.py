"""One fighter's attack, the target's counter move, and the bombers' defensive fire."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction

from engine.airwar.errors import RefusedError
from engine.airwar.flak import Mount, defensive_score
from engine.airwar.house import HouseRules
from engine.airwar.passes import Approach, Aspect, Quarry, pass_score
from engine.airwar.performance import flight_reach, has_advantage, plane_speed, speed
from engine.airwar.roster import Aircraft, Flight, Opening, Roster, Tail
from engine.airwar.scores import Score
from engine.airwar.umpire import Action, Umpire, counted, require_free, require_shot


def is_pursuing(roster: Roster, attacker: Aircraft, target: Aircraft) -> bool:
    return attacker.tail == Tail(target.name, roster.turn, diving=True)


def is_free_pass(
    roster: Roster, attacker: Aircraft, enemy: Flight, approach: Approach = Approach.STERN
) -> bool:
    """Height gives a free pass unless the enemy climbs, as it does to counter-attack if it can."""
    climbs = enemy.altitude > enemy.opening_altitude
    if approach is Approach.COUNTER:
        at_ceiling = enemy.opening_altitude >= roster.house.number("ceiling")  # 0.1.0 counted it as a climb
        climbs = (
            at_ceiling or meeting_altitude(roster, roster.flight_of(attacker), enemy) > enemy.opening_altitude
        )
    return approach is not Approach.PURSUIT and has_advantage(roster, attacker, enemy) and not climbs


def attack_score(roster: Roster, attacker: Aircraft, enemy: Flight, approach: Approach) -> Score:
    if approach is Approach.PURSUIT:
        return house_score(roster.house, "tail pass", enemy.plan.kind.quarry)
    met = has_advantage(roster, attacker, enemy) and not is_free_pass(roster, attacker, enemy, approach)
    return pass_score(approach.aspect, enemy.plan.kind.quarry, above=met)


def counter_score(roster: Roster, defender: Aircraft, attacker: Flight) -> Score:
    return pass_score(
        Aspect.FRONT, attacker.plan.kind.quarry, above=has_advantage(roster, defender, attacker)
    )


@dataclass(frozen=True)
class Attack(Action):
    attacker: str
    target: str
    approach: Approach

    def check(self, umpire: Umpire) -> None:
        duel = _Duel(umpire, self.attacker, self.target)
        if self.approach is Approach.COUNTER:
            if not duel.enemy.plan.kind.is_fighter:
                raise RefusedError("Only fighters counter-attack.")
            require_free(duel.enemy)
            require_shot(duel.target)
        if self.approach.is_run:
            require_free(duel.enemy)
            mph = speed(umpire.roster, duel.enemy, fast=True)
            if mph < (chase := plane_speed(umpire.roster, duel.attacker, fast=True)):
                raise RefusedError(f"{self.target} is too slow to run: {mph} mph against {chase}.")

    def resolve(self, umpire: Umpire) -> str:
        duel = _Duel(umpire, self.attacker, self.target)
        if self.approach.is_run:
            return duel.run(diving=self.approach is Approach.RUN_DIVING)
        if self.approach is Approach.COUNTER:
            return duel.head_on()
        return duel.firing_pass(self.approach)


@dataclass(frozen=True)
class ClimbToMeet(Action):
    """The target's flight denies a higher attacker its free pass, and gives it an easier score instead."""

    attacker: str
    target: str

    def check(self, umpire: Umpire) -> None:
        duel = _Duel(umpire, self.attacker, self.target)
        if not is_free_pass(umpire.roster, duel.attacker, duel.enemy):
            raise RefusedError(f"{self.attacker} has no free pass to deny.")
        require_free(duel.enemy)

    def resolve(self, umpire: Umpire) -> str:
        duel = _Duel(umpire, self.attacker, self.target)
        duel.climb_to_meet()
        return f"{duel.enemy.name} climbs to {duel.enemy.altitude:,} ft to meet the attack."


def meeting_altitude(roster: Roster, attacker: Flight, enemy: Flight) -> int:
    return min(flight_reach(roster, enemy)[1], flight_reach(roster, attacker)[1])


class _Duel:
    """A fighter that is able to attack, and its target."""

    def __init__(self, umpire: Umpire, attacker: str, target: str) -> None:
        self.umpire, self.roster = umpire, umpire.roster
        self.attacker, self.flight = umpire.present_plane(attacker)
        self.target, self.enemy = umpire.present_plane(target)
        require_interception(umpire, self.flight, self.enemy)
        require_free(self.flight)
        require_shot(self.attacker)
        self.advantage = has_advantage(self.roster, self.attacker, self.enemy)

    def firing_pass(self, approach: Approach) -> str:
        pursuit = approach is Approach.PURSUIT
        free = is_free_pass(self.roster, self.attacker, self.enemy, approach)
        answered = self.umpire.house["passes answered"] == "every pass"
        score = attack_score(self.roster, self.attacker, self.enemy, approach)
        if approach is Approach.EVADING:
            self.target.evaded = True
        elif answered or not (free or pursuit):
            draw_fire(self.umpire, self.attacker, self.enemy, approach.aspect)
        self._close(spent=not free)
        if pursuit:
            self.umpire.note(f"A diving attack from behind{'' if answered else ': no return fire'}.")
        hit = self.umpire.shoot(self.attacker.name, self.target, score, at_pilots=approach is Approach.PILOTS)
        if free:
            again = self.flight.name if answered else f"no return fire, and {self.attacker.name}"
            self.umpire.note(f"A free pass from above: {again} may attack again.")
        return f"{self.attacker.name} {'hits' if hit else 'misses'} {self.target.name}."

    def head_on(self) -> str:
        free = is_free_pass(self.roster, self.attacker, self.enemy, Approach.COUNTER)
        shots = (
            (
                self.attacker,
                self.target,
                attack_score(self.roster, self.attacker, self.enemy, Approach.COUNTER),
            ),
            (self.target, self.attacker, counter_score(self.roster, self.target, self.flight)),
        )
        if self.advantage:
            self.climb_to_meet()
        self._close(spent=not free)
        self.target.fired = True
        hits = 0
        for _ in range(self.umpire.house.number("head-on passes")):
            if self.attacker.down or self.target.down:
                break
            hits += sum(self.umpire.shoot(firer.name, target, score) for firer, target, score in shots)
        if free and not self.attacker.down:
            self.umpire.note(f"A free pass from above: {self.flight.name} may attack again.")
        return f"{self.attacker.name} and {self.target.name} meet head on: {counted(hits, 'hit')}."

    def run(self, *, diving: bool) -> str:
        if diving:
            self.enemy.altitude = flight_reach(self.roster, self.enemy)[0]
        self.target.evaded = True
        self._close(spent=True)
        self.attacker.tail = Tail(self.target.name, self.roster.turn + 1, diving=self.advantage)
        sequel = (
            "its diving attack gets a tail pass without return fire" if self.advantage else "it may try again"
        )
        self.umpire.note(f"{self.attacker.name} stays behind. Next turn {sequel}.")
        how = f"by diving to {self.enemy.altitude:,} ft" if diving else "in level flight"
        return f"{self.target.name} evades {self.attacker.name} {how}."

    def climb_to_meet(self) -> None:
        self.enemy.altitude = meeting_altitude(self.roster, self.flight, self.enemy)
        self.enemy.moved = True

    def _close(self, *, spent: bool) -> None:
        self.flight.altitude = max(self.enemy.altitude, flight_reach(self.roster, self.flight)[0])
        self.attacker.dived = True
        self.attacker.fired = spent


def require_interception(umpire: Umpire, flight: Flight, enemy: Flight) -> None:
    """Refuse unless these are fighters who can get to that enemy's height this turn."""
    if flight.side is enemy.side:
        raise RefusedError(f"{flight.name} and {enemy.name} are on the same side.")
    if not flight.plan.kind.is_fighter:
        raise RefusedError("Only fighters attack other aircraft. Bombers fire back when attacked.")
    lowest, highest = flight_reach(umpire.roster, flight)
    if not lowest <= enemy.altitude <= highest:
        span = f"can reach {lowest:,} to" if lowest < highest else "is held to"
        raise RefusedError(
            f"{enemy.name} is at {enemy.altitude:,} ft, and {flight.name} {span} {highest:,} ft this turn."
        )


def house_score(house: HouseRules, rule: str, quarry: Quarry) -> Score:
    """The score of a shot to which the rules give no aspect."""
    score = pass_score(Aspect(str(house[rule])), quarry)
    return score._replace(reason=rule, house=True)


def draw_fire(umpire: Umpire, fighter: Aircraft, enemy: Flight, aspect: Aspect) -> None:
    """Let an armed formation answer this pass."""
    if enemy.plan.flexible(umpire.house) or enemy.plan.turrets(umpire.house):
        gunners = tuple(plane.name for plane in umpire.roster.flying(enemy) if not plane.evaded)
        if gunners:
            umpire.roster.openings += (Opening(fighter.name, enemy.name, gunners, aspect),)


def guns_carried(roster: Roster, opening: Opening) -> tuple[int, int]:
    """The formation's flexible guns and turrets."""
    plan, gunners = roster.flight(opening.flight).plan, len(opening.gunners)
    return gunners * plan.flexible(roster.house), gunners * plan.turrets(roster.house)


def guns_bearing(roster: Roster, opening: Opening) -> tuple[int, int]:
    """How many of those bear, by house rule. Models on a table have the last word."""
    share = share_bearing(roster.house, opening.aspect)
    flexible, turrets = (math.floor(n * share + Fraction(1, 2)) for n in guns_carried(roster, opening))
    return flexible, turrets


def share_bearing(house: HouseRules, aspect: Aspect) -> Fraction:
    parts = {"all": 1, "half": 2, "a third": 3}[str(house["guns bearing"])]
    thirds = {Aspect.FRONT: 1, Aspect.SIDE: 2}.get(aspect, 3) if house["arcs"] == "fewer guns" else 3
    return Fraction(thirds, 3 * parts)


@dataclass(frozen=True)
class ReturnFire(Action):
    """A formation answers the pass of a fighter, or of each in a flight, until the fighter falls."""

    fighter: str
    flexible: int
    turrets: int

    @property
    def choice(self) -> Hashable:
        return ReturnFire, self.fighter

    def check(self, umpire: Umpire) -> None:
        openings = self._openings(umpire.roster)
        if not openings:
            raise RefusedError(f"No bombers have a shot at {self.fighter}.")
        flexible, turrets = guns_carried(umpire.roster, openings[0])
        if not (0 <= self.flexible <= flexible and 0 <= self.turrets <= turrets):
            carried = f"{counted(flexible, 'flexible gun')} and {counted(turrets, 'turret')}"
            raise RefusedError(f"{openings[0].flight} has {carried}.")

    def resolve(self, umpire: Umpire) -> str:
        roster = umpire.roster
        openings = self._openings(roster)
        roster.openings = tuple(other for other in roster.openings if other not in openings)
        if not (self.flexible or self.turrets):
            return f"None of {openings[0].flight}’s guns bears on {self.fighter}."
        hits = sum(self._answer(umpire, opening, len(openings[0].gunners)) for opening in openings)
        return f"{openings[0].flight} fires back at {self.fighter}: {counted(hits, 'hit')}."

    def _answer(self, umpire: Umpire, opening: Opening, at_first: int) -> int:
        """A bomber that fell to an earlier pass takes its share of the guns with it."""
        flexible, turrets = (
            math.ceil(n * len(opening.gunners) / at_first) for n in (self.flexible, self.turrets)
        )
        guns = [("turret", Mount.MULTIPLE)] * turrets + [("gun", Mount.SINGLE)] * flexible
        fighter = umpire.roster.plane(opening.fighter)
        return sum(
            umpire.shoot(f"{opening.flight}’s {gun}", fighter, defensive_score(mount))
            for gun, mount in guns
            if not fighter.down
        )

    def _openings(self, roster: Roster) -> list[Opening]:
        """Those of the first formation that was attacked."""
        own = [o for o in roster.openings if self.fighter in (o.fighter, roster.plane(o.fighter).flight)]
        return [opening for opening in own if opening.flight == own[0].flight]

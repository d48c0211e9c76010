"""Between air and ground: flak, bombing and strafing. A whole flight may be named in place of an aircraft."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from engine.airwar import bombsight
from engine.airwar.bombsight import Fall, GroundTarget, Impact
from engine.airwar.errors import RefusedError
from engine.airwar.flak import Band, FlakTarget, flak_score
from engine.airwar.forces import Arm
from engine.airwar.geometry import Point
from engine.airwar.house import HouseRules
from engine.airwar.kinds import Kind
from engine.airwar.measuring import range_to_track
from engine.airwar.performance import gun_pairs
from engine.airwar.roster import Aircraft, Flight, Roster, Site, Threat
from engine.airwar.scores import Score
from engine.airwar.umpire import Action, Umpire, counted, require_free, weakest


@dataclass(frozen=True)
class Place(Action):
    """Before the battle, a site goes where its player wants it."""

    site: str
    at: Point

    @property
    def choice(self) -> Hashable:
        return Place, self.site

    def resolve(self, umpire: Umpire) -> str:
        site = umpire.roster.site(self.site)
        if not umpire.roster.setup.station(site.side).ground.holds(self.at):
            raise RefusedError(f"{site.name} must stand on {site.side}’s own ground.")
        site.at = self.at
        return f"{site.side} places {site.name}."


@dataclass(frozen=True)
class FireFlak(Action):
    """A battery's weapons fire in turn until the target falls. The rest keep their shots."""

    battery: str
    target: str
    inches: float  # as the players measure it; on the plotting table the umpire does

    @property
    def choice(self) -> Hashable:
        return FireFlak, self.battery, self.target

    def check(self, umpire: Umpire) -> None:
        self._score(umpire)

    def resolve(self, umpire: Umpire) -> str:
        site, score = umpire.roster.site(self.battery), self._score(umpire)
        planes, _ = umpire.present_planes(self.target)
        hits = 0
        while shots_left(umpire.roster, site) and (plane := weakest(planes)):
            site.shots += 1
            hits += umpire.shoot(site.name, plane, score)
        if left := shots_left(umpire.roster, site):
            umpire.note(f"{site.name} has {counted(left, 'shot')} left this turn.")
        return f"{site.name} fires at {self.target}: {counted(hits, 'hit')}."

    def _score(self, umpire: Umpire) -> Score:
        site, (_, flight) = _standing(umpire, self.battery), umpire.present_planes(self.target)
        if site.battery is None or not shots_left(umpire.roster, site):
            raise RefusedError(f"{site.name} has no shot left this turn.")
        measured, band = range_to_track(site, flight), umpire.roster.band(flight.altitude)
        inches = self.inches if measured is None else measured
        return flak_score(site.battery.weapon, site.battery.mount, band, inches, *_descriptions(flight))


def shots_left(roster: Roster, battery: Site) -> int:
    return max(0, battery.left * roster.house.number("flak shots") - battery.shots)


def _descriptions(flight: Flight) -> list[FlakTarget]:
    kind = flight.plan.kind
    fits = {
        FlakTarget.DIVE_BOMBER: kind is Kind.DIVE_BOMBER,
        FlakTarget.LIAISON: kind is Kind.LIAISON,
        FlakTarget.FIGHTER_PASS: kind.is_fighter and flight.on_run,
        FlakTarget.BOMB_RUN: kind.is_bomber and flight.on_run,
    }
    return [target for target, applies in fits.items() if applies]


@dataclass(frozen=True)
class BeginRun(Action):
    """A flight commits itself to bombing or strafing this turn, which gives the flak its chance."""

    flight: str

    def check(self, umpire: Umpire) -> None:
        flight, mission = umpire.present(self.flight), umpire.roster.mission
        require_free(flight)
        if mission and umpire.roster.turn < mission.first_run:
            raise RefusedError(f"The briefing allows no run before turn {mission.first_run}.")
        low = umpire.roster.band(flight.altitude) is Band.LOW
        if not (low or flight.plan.kind.is_level_bomber or umpire.house["ground attack"] != "low"):
            raise RefusedError(
                f"{flight.name} must come down to {umpire.house['low']:,} ft first (house rule)."
            )

    def resolve(self, umpire: Umpire) -> str:
        flight = umpire.roster.flight(self.flight)
        flight.on_run = True
        if not umpire.roster.plotted:
            umpire.note(f"{flight.side.enemy}’s flak should fire now, before the attack.")
        run = "bomb run" if flight.plan.kind.is_level_bomber else "pass at the ground"
        return f"{flight.name} begins its {run}."


@dataclass(frozen=True)
class Bomb(Action):
    """Each aircraft drops `count` bombs, aimed at a site on the roster or else at any point on the table."""

    plane: str
    count: int
    site: str | None = None

    def resolve(self, umpire: Umpire) -> str:
        planes, flight = _attackers(umpire, self.plane)
        site = _standing(umpire, self.site) if self.site else None
        dropped = 0
        for plane in planes:
            dropped += min(self.count, plane.bombs)
            plane.bombs -= min(self.count, plane.bombs)
        fall = aim_at(umpire.roster, flight, site)
        impacts = tuple(_drop(umpire, fall, number) for number in range(1, dropped + 1))
        umpire.fall = fall = fall._replace(impacts=impacts)
        if not umpire.roster.plotted:
            others = [other.name for other in umpire.roster.standing() if other is not site]
            umpire.roster.strays = tuple(others * dropped)
        if site is None:
            return f"{self.plane} drops {counted(dropped, 'bomb')}."
        hits = sum(map(fall.hits, impacts))
        _strike(umpire, site, hits)
        if flight.at:
            _strike_neighbours(umpire, site, flight.course, fall)
        return f"{self.plane} drops {counted(dropped, 'bomb')} on {site.name}: {counted(hits, 'hit')}."


def drops_part_loads(kind: Kind, house: HouseRules) -> bool:
    return kind is Kind.DIVE_BOMBER or house["part loads"] == "all"


def aim_at(roster: Roster, flight: Flight, site: Site | None) -> Fall:
    radius = _radius(site, roster.house) if site else None
    return bombsight.aim(flight.plan.kind, roster.band(flight.altitude), roster.house, radius)


def _radius(site: Site, house: HouseRules) -> int:
    return house.number(f"{'battery' if site.battery else 'column' if site.arm else 'objective'} radius")


def _drop(umpire: Umpire, fall: Fall, number: int) -> Impact:
    return fall.scatter(*(umpire.roll(f"Bomb {number}, {die}").total for die in ("windage", "elevation")))


def _strike_neighbours(umpire: Umpire, aimed_at: Site, course: float, fall: Fall) -> None:
    """A bomb hits whatever its burst touches, on either side."""
    craters = [aimed_at.at.ahead(course, over).ahead(course + 90, right) for right, over in fall.impacts]
    umpire.roster.craters += tuple(craters)
    for site in umpire.roster.standing():
        reach = fall.burst + _radius(site, umpire.house)
        if site is not aimed_at and (hits := sum(site.at.distance(crater) <= reach for crater in craters)):
            umpire.note(f"{counted(hits, 'stray bomb').capitalize()} on {site.name}.")
            _strike(umpire, site, hits)


@dataclass(frozen=True)
class DiveOnTroops(Action):
    """Before troops are strafed, their player says whether they halt."""

    flight: str
    site: str

    def resolve(self, umpire: Umpire) -> str:
        umpire.roster.threat = Threat(self.flight, self.site)
        return ""


@dataclass(frozen=True)
class Strafe(Action):
    """Without a site, the target is a model that is not on the roster."""

    plane: str
    target: GroundTarget
    site: str | None = None

    def check(self, umpire: Umpire) -> None:
        if self.site and _standing(umpire, self.site).halted and self.target is GroundTarget.MOVING_TROOPS:
            raise RefusedError(f"{self.site} have halted.")

    def resolve(self, umpire: Umpire) -> str:
        planes, flight = _attackers(umpire, self.plane)
        umpire.roster.threat = None
        score, pairs = bombsight.strafing_score(self.target), gun_pairs(flight, umpire.house)
        labels = [f"{plane.name}, each pair of guns" for plane in planes for _ in range(pairs)]
        hits = sum(umpire.roll(label, score).hit for label in labels)
        site = umpire.roster.site(self.site) if self.site else None
        halts = self.target is GroundTarget.HALTED_TROOPS and (site is None or site.arm is Arm.TROOPS)
        if halts:
            umpire.note("The troops do not move for one turn.")
        if site:
            site.halted |= halts
            _strike(umpire, site, hits)
        return f"{self.plane} strafes {self.site or self.target}: {counted(hits, 'hit')}."


@dataclass(frozen=True)
class RecordHit(Action):
    """With models, one of the bombs just dropped has hit a site that it was not aimed at."""

    site: str

    def resolve(self, umpire: Umpire) -> str:
        _strike(umpire, _standing(umpire, self.site), 1)
        strays = Counter(umpire.roster.strays) - Counter([self.site])
        umpire.roster.strays = tuple(strays.elements())
        return f"A hit is recorded on {self.site}."


@dataclass(frozen=True)
class NoMoreHits(Action):
    """The rest of the bombs just dropped fell on open ground."""

    def resolve(self, umpire: Umpire) -> str:
        umpire.roster.strays = ()
        return ""


def _attackers(umpire: Umpire, name: str) -> tuple[list[Aircraft], Flight]:
    planes, flight = umpire.present_planes(name)
    planes = [plane for plane in planes if plane.has_shot]
    for plane in planes:
        plane.fired = True
    return planes, flight


def _standing(umpire: Umpire, name: str) -> Site:
    site = umpire.roster.site(name)
    if not site.standing:
        raise RefusedError(f"{name} is no longer on the table.")
    return site


def _strike(umpire: Umpire, site: Site, hits: int) -> None:
    site.hits = min(site.strength, site.hits + hits)
    if site.arm and hits:
        umpire.note(f"{site.name} are {f'down to {site.left}' if site.left else 'destroyed'}.")
    elif not site.left:
        umpire.note(f"{site.name} is destroyed.")
    elif hits:
        umpire.note(f"{site.name} has taken {site.hits} of {site.strength} hits.")

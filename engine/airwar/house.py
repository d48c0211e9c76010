"""House rules: a default for everything that the rules leave open, and what players may choose instead."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.airwar.errors import RefusedError
from engine.airwar.flak import Weapon
from engine.airwar.kinds import FIGURES, Kind

Value = int | str


class Rule(NamedTuple):
    topic: str
    label: str
    default: Value
    options: tuple[Value, ...]
    unit: str = ""

    @property
    def fixed_at_muster(self) -> bool:
        """Forces were bought under these, so they cannot change during a battle."""
        return self.topic in ("Prices", "Aircraft")

    def spell(self, value: Value) -> str:
        return f"{value:,}{self.unit}" if isinstance(value, int) else value


def _choice(topic: str, label: str, default: str, *others: str) -> Rule:
    return Rule(topic, label, default, (default, *others))


def _number(topic: str, label: str, default: int, options: Iterable[int], unit: str = "") -> Rule:
    return Rule(topic, label, default, tuple(options), unit)


def _per_kind(
    figure: str, label: str, options: Iterable[int], defaults: Mapping[Kind, int], unit: str = ""
) -> dict[str, Rule]:
    topic = "Prices" if figure == "points" else "Aircraft"
    return {
        f"{kind}: {figure}": _number(topic, f"{kind.capitalize()}: {label}", default, options, unit)
        for kind, default in defaults.items()
    }


_PRICES = range(5, 155, 5)
_DIVE, _LIGHT, _MEDIUM = Kind.DIVE_BOMBER, Kind.LIGHT_BOMBER, Kind.MEDIUM_BOMBER
_HEAVY, _FAST, _LIAISON = Kind.HEAVY_BOMBER, Kind.FAST_BOMBER, Kind.LIAISON

RULES: dict[str, Rule] = {
    "turn order": _choice("Battle", "Turn order", "together", "Red first", "Blue first"),
    "victory": _choice("Battle", "Victory goes by", "points", "objective", "aircraft downed"),
    "last turn": _number("Battle", "The battle ends after turn", 20, range(1, 61)),
    "objective points": _number("Battle", "Points for a destroyed objective", 150, range(0, 525, 25)),
    "move scale": _number("Table", "An inch of a move stands for", 20, (1, 10, 15, 20, 25, 30, 40), " mph"),
    "mile": _number("Table", "A mile, for radar and sighting, is", 8, range(4, 26, 2), '"'),
    "attack range": _number("Table", "Fighters attack from within", 6, range(2, 13), '"'),
    "attack arc": _number("Table", "A target is off the nose by at most", 90, (45, 60, 90, 120, 180), "°"),
    "run range": _number("Table", "A run passes its target within", 3, range(1, 13), '"'),
    "troops pace": _number("Table", "In a turn, troops march", 3, range(1, 13), '"'),
    "vehicles pace": _number("Table", "In a turn, vehicles drive", 5, range(1, 19), '"'),
    "low": _number("Flying", "Low altitude reaches", 5_000, range(1_000, 10_000, 1_000), " ft"),
    "medium": _number("Flying", "Medium altitude reaches", 15_000, range(10_000, 31_000, 1_000), " ft"),
    "ceiling": _number("Flying", "Ceiling", 40_000, range(10_000, 41_000, 1_000), " ft"),
    "climb": _choice("Flying", "Others climb, against a fighter", "by top speed", "half", "the same"),
    "head-on passes": _number("Air combat", "Passes each in a counter-attack", 1, (1, 2)),
    "dogfight shot": _choice(
        "Air combat", "A dogfight shot scores as", "stern-evading", "stern-busy", "side"
    ),
    "tail pass": _choice("Air combat", "A tail pass scores as", "stern-busy", "stern-evading"),
    "free passes": _choice("Air combat", "Free tail passes come", "when earned", "in advance"),
    "circle": _number("Air combat", "Aircraft needed for a circle", 2, range(1, 5)),
    "guns bearing": _choice("Air combat", "Bombers’ guns that usually bear", "half", "a third", "all"),
    "arcs": _choice("Air combat", "From the side and front, there bear", "fewer guns", "as many"),
    "passes answered": _choice("Air combat", "Bombers fire back at", "every pass", "all but free"),
    "spread": _choice("Bombs and flak", 'With height, a pattern grows by 6"', "overall", "on each side"),
    "scatter": _choice("Bombs and flak", "Scatter dice are centred on", "3½", "3"),
    "heavy burst": _number("Bombs and flak", "Radius of a heavy burst", 3, range(1, 13), '"'),
    "medium burst": _number("Bombs and flak", "Radius of a medium burst", 1, range(1, 13), '"'),
    "heavy bombs": _choice(
        "Bombs and flak", "Heavy bursts come from", "level bombers", "dive, heavy", "all", "none"
    ),
    "part loads": _choice("Bombs and flak", "Part of a load may be dropped by", "dive bombers", "all"),
    "ground attack": _choice("Bombs and flak", "Fighters and dive bombers strike from", "low", "any height"),
    "objective radius": _number("Bombs and flak", "Radius of an objective", 1, range(13), '"'),
    "battery radius": _number("Bombs and flak", "Radius of a battery", 1, range(13), '"'),
    "column radius": _number("Bombs and flak", "Radius of troops or vehicles", 1, range(13), '"'),
    "battery strafed": _choice("Bombs and flak", "A battery is strafed as", "a vehicle", "troops who halt"),
    "flak shots": _number("Bombs and flak", "Shots a turn for each flak weapon", 1, range(1, 4)),
    **_per_kind("points", "points", _PRICES, {Kind.BIPLANE: 25, _FAST: 60, _LIAISON: 10}),
    f"{Weapon.MACHINE_GUNS} flak": _number("Prices", "Three heavy machine guns", 5, _PRICES),
    f"{Weapon.LIGHT} flak": _number("Prices", "Light flak weapon", 10, _PRICES),
    f"{Weapon.MEDIUM} flak": _number("Prices", "Medium flak weapon", 20, _PRICES),
    f"{Weapon.HEAVY} flak": _number("Prices", "Heavy flak weapon", 25, _PRICES),
    "multiple mount": _number("Prices", "Extra for a multiple mount", 5, range(0, 55, 5)),
    "troops": _number("Prices", "A stand of troops", 5, _PRICES),
    "vehicles": _number("Prices", "A vehicle", 10, _PRICES),
    "combat turns": _number("Aircraft", "A fighter’s full time in the zone", 12, range(3, 63, 3), " turns"),
    **_per_kind("engines", "engines", range(1, 7), {_LIGHT: 2, _MEDIUM: 2, _HEAVY: 4, _FAST: 2}),
    **_per_kind("bombs", "full bomb load", (2, 4, 6), {Kind.FIGHTER: 2, Kind.BIPLANE: 2}),
    **_per_kind(
        "bombs", "full bomb load", (3, 6, 9, 12), {_DIVE: 3, _LIGHT: 3, _MEDIUM: 6, _HEAVY: 9, _FAST: 3}
    ),
    **_per_kind(
        "flexible", "flexible guns", range(7), {_DIVE: 1, _LIGHT: 2, _MEDIUM: 2, _HEAVY: 4, _FAST: 1}
    ),
    **_per_kind("turrets", "power turrets", range(5), {_DIVE: 0, _LIGHT: 0, _MEDIUM: 1, _HEAVY: 3, _FAST: 0}),
    "turret guns": _number("Aircraft", "Machine guns in a turret", 2, range(2, 5)),
    **_per_kind(
        "strafing",
        "guns for strafing",
        range(0, 14, 2),
        {Kind.FIGHTER: 6, Kind.TWIN: 8, Kind.BIPLANE: 2, _DIVE: 2},
    ),
    **_per_kind("radius_miles", "radius", (270, 400, 600), {_FAST: 400, _LIAISON: 270}, " miles"),
    **_per_kind("clumsiness", "degrees less agile than a fighter", range(5), {_FAST: 2, _LIAISON: 1}),
    **_per_kind("cruising_mph", "cruising speed", range(60, 130, 10), {_LIAISON: 90}, " mph"),
    **_per_kind("maximum_mph", "maximum speed", range(120, 210, 10), {_LIAISON: 120}, " mph"),
}


@dataclass(frozen=True)
class HouseRules:
    changes: dict[str, Value] = field(default_factory=dict)
    defaults: dict[str, Value] = field(default_factory=dict)  # where the battle began under other defaults

    def __post_init__(self) -> None:
        for name, value in (*self.changes.items(), *self.defaults.items()):
            if name not in RULES or value not in RULES[name].options:
                raise RefusedError(f"No house rule lets {name!r} be {value!r}.")

    def __getitem__(self, name: str) -> Value:
        return self.changes.get(name, self.default(name))

    def default(self, name: str) -> Value:
        return self.defaults.get(name, RULES[name].default)

    def number(self, name: str) -> int:
        return int(self[name])

    def figure(self, kind: Kind, name: str) -> int:
        """The rules' own figure for a kind of aircraft, or else the house's. Zero if it has no such thing."""
        if f"{kind}: {name}" in RULES:
            return self.number(f"{kind}: {name}")
        return getattr(FIGURES[kind], name, 0)

    def changed(self, name: str, value: Value) -> "HouseRules":
        changes = HouseRules({**self.changes, name: value}).changes
        kept = {key: chosen for key, chosen in changes.items() if chosen != self.default(key)}
        return HouseRules(kept, self.defaults)

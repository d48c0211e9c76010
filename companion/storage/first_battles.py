"""Brings a battle saved by 0.1.0 up to the present format.

That version had no sequence of play. Its steps become the same actions, taken before the umpire leads, and
the defaults that they were played under are written into the battle's house rules.
"""

from typing import Any

_DEFAULTS = {
    "move scale": 1,
    "passes answered": "all but free",
    "medium burst": 2,
    "heavy bombs": "dive, heavy",
    "objective radius": 3,
}
_RAID_MISSION = {"attacker": "Red", "aim": "destroy the objective", "first_run": 3}
_RAID_SITES = {"Blue objective": (36, 24), "Blue flak 1": (46, 33), "Blue flak 2": (43, 13)}


def migrated(state: dict[str, Any]) -> dict[str, Any]:
    setup, steps = state["setup"], state["steps"]
    house = {"changes": setup["house"]["changes"], "defaults": _DEFAULTS}
    own_victory = "victory" in house["changes"] or "victory" in map(_rule_changed, steps)
    # The raid alone had a briefing, which is enforced from here on.
    mission = _RAID_MISSION if setup["briefing"] and not own_victory else None
    table = {"sites": _RAID_SITES if setup["briefing"] else {}}
    return {
        **state,
        "version": 2,
        "setup": {**setup, "house": house, "mission": mission, "table": table},
        "steps": _with_whole_turns(steps, house["changes"].get("turn order", "together")),
        "unled": len(steps),
    }


def _rule_changed(step: dict[str, Any]) -> str | None:
    return str(step["details"]["rule"]) if step["action"] == "ChangeRule" else None


def _with_whole_turns(steps: list[dict[str, Any]], turn_order: str) -> list[dict[str, Any]]:
    """Where one side went first, EndTurn also stood for the end of its part, which only went in the log."""
    second_sides = {"Red first": "Blue", "Blue first": "Red"}
    turn, waiting, whole = 1, second_sides.get(turn_order), []
    for step in steps:
        if _rule_changed(step) == "turn order":
            turn_order = step["details"]["value"]
        elif step["action"] == "EndTurn" and waiting:
            step, waiting = (
                {"action": "Remark", "details": {"words": f"{waiting}’s part of turn {turn}."}},
                None,
            )
        elif step["action"] == "EndTurn":
            turn, waiting = turn + 1, second_sides.get(turn_order)
        whole.append(step)
    return whole

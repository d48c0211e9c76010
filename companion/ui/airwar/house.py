"""The house rules, a topic at a time."""

from collections.abc import Callable
from functools import partial

from companion.ui import theme
from companion.ui.airwar.controls import hint, page_of, stepper
from companion.ui.page import Page
from companion.ui.widgets import Selector, Text
from engine.airwar.house import RULES, HouseRules, Value

_TOPICS = {rule.topic: rule.topic for rule in RULES.values()}


class HouseRulesPage(Page):
    """`change` is given a rule's name and its new value, and `house` says how the rules then stand.

    A battle with a `mission` has its own victory conditions.
    """

    def __init__(
        self,
        house: Callable[[], HouseRules],
        change: Callable[[str, Value], object],
        in_battle: bool = False,
        mission: bool = False,
    ) -> None:
        super().__init__()
        self._house, self._change, self._in_battle = house, change, in_battle
        self._rules = {name: rule for name, rule in RULES.items() if not (mission and name == "victory")}
        self._topic, self._page = next(iter(_TOPICS)), 0

    def opened(self) -> None:
        """In a battle, a change counts only once it is saved, and the page is then uncovered."""
        self.refresh()

    def build(self) -> None:
        self.header("House rules")
        names = [name for name, rule in self._rules.items() if rule.topic == self._topic]
        fixed = self._in_battle and RULES[names[0]].fixed_at_muster
        hint(
            self,
            "The forces were bought under these." if fixed else "The rules leave these open. Change any.",
        )
        self.add(Selector(_TOPICS, self._topic, self._choose_topic, 15), 8, 88, 784, 44)
        shown, _, pages = page_of(names, self._page, 5)
        for place, name in enumerate(shown):
            rule, value, y = RULES[name], self._house()[name], 142 + 56 * place
            colour = theme.CARD if value == rule.default else theme.GOLD
            self.add(Text(rule.label, 18, colour, align="left"), 16, y, 440, 50)
            stepper(
                self, f"usually {rule.spell(rule.default)}", rule.options, value, partial(self._set, name),
                (472, y, 320, 50), rule.spell, enabled=not fixed,
            )  # fmt: skip
        self.pager(self._page, pages, self._turn_to)

    def _set(self, name: str, value: Value) -> None:
        self._change(name, value)
        self.refresh()

    def _choose_topic(self, topic: str) -> None:
        self._topic = topic
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()

"""The fight referee: it knows no squares, and is told only the two cards of each fight."""

from collections.abc import Collection

from companion.model.scene import Prompt, Tone
from companion.model.sound import Sound
from companion.model.state import Ended, GameState
from companion.session.clock import GameClock
from companion.session.context import Context, soonest
from companion.session.events import Amended, Retracted, Settled, Told
from companion.session.looks import Looks
from companion.session.players import Players
from companion.session.refusals import Refusals
from companion.session.stage import Stage
from engine import UMPIRE, Kind, Outcome, Piece, Result, Reveal, Seat, Side
from engine.answers import guns_that_could_fire
from engine.contact import verdict
from engine.dealing import hidden_kinds
from engine.errors import FalseClaimError
from engine.fights import Fight, check_in_play, check_mover, history, onlooker
from engine.gunnery import GUNS
from engine.outcome import losses

LAPSE_MS = 30_000
_CHALLENGERS = (Kind.BALLOON, *GUNS)


class Refereeing(Stage):
    """Whoever gives a card first is attacking, unless the other has challenged."""

    def __init__(self, state: GameState, players: Players, looks: Looks, context: Context) -> None:
        super().__init__(state, players, looks, context)
        self.log = state.log
        self.clock = GameClock(state, players.people, context)
        self.refusals = Refusals(state, context)
        self.mover: Side | None = None
        self.attack = True
        self.given: dict[Side, Kind] = {}
        self.aiming: Side | None = None  # in a sealed game, it has said that it would fire
        self.offers_draw: Side | None = None
        self._begun_at = context.now

    @property
    def sealed(self) -> bool:
        return self.state.options.reveal is Reveal.SEALED

    @property
    def result(self) -> Result | None:
        return self.log.result(self.state.options.rules)

    @property
    def in_play(self) -> bool:
        return not (self.result or self.state.flag)

    @property
    def deadline(self) -> int | None:
        return soonest(self.clock.deadline, self._lapses_at)

    @property
    def _lapses_at(self) -> int | None:
        """A card that was given by mistake must not lie in wait for the next fight."""
        return self._begun_at + LAPSE_MS if self.mover and not self.asked_about_home else None

    @property
    def asked_about_range(self) -> Side | None:
        """In a shown game everyone knows who may fire, so the referee can ask unprompted."""
        return self.aiming if self.sealed else next(filter(self.guns, Side), None)

    @property
    def asked_about_home(self) -> Side | None:
        return self.mover.enemy if self.mover and len(self.given) == len(Side) else None

    def history(self, seat: Seat | None = None) -> tuple[Outcome, ...]:
        rules = self.state.options.rules
        return history(self.log.fights, rules, seat if seat and self.sealed else onlooker(rules))

    def wanted(self, side: Side) -> Collection[Kind]:
        """What that side may give now."""
        if not self.in_play or self.asked_about_home or self.asked_about_range:
            return ()
        if self.attack:
            return self.rules.roster
        return _CHALLENGERS if side is not self.mover else self.rules.roster if self.given else ()

    def guns(self, side: Side) -> list[Kind]:
        """Those with which it might answer the last fight, for all that the table knows."""
        if not self.log.may_fire or self.mover or not self.in_play:
            return []
        seen, roster = self.history(), self.rules.roster
        kinds = [[piece.kind] if piece.known else hidden_kinds(roster) for _, piece in seen[-1].pair]
        able = guns_that_could_fire(side, seen[-1], kinds, self.state.options.rules)
        return [gun for gun in able if losses(seen, side).count(Piece(side, gun)) < roster.get(gun, 0)]

    def tick(self) -> None:
        self.clock.tick()
        if (due := self._lapses_at) is not None and due <= self.context.now:
            self.forget_cards()
            notice = Prompt(
                "No second card came, so that fight is forgotten.", "The attacker gives a card first."
            )
            self.context.say(Told(notice, Sound.PROBLEM))

    def follow_up(self) -> None:
        self.clock.run(self.log.on_the_clock if self.in_play else None)

    def hold(self) -> None:
        super().hold()
        self.clock.run(None)

    def stop(self) -> None:
        self.clock.run(None)
        if self.log.on_the_clock:
            self.context.say(Amended())

    def give(self, side: Side, kind: Kind) -> None:
        """Raises FalseClaimError."""
        self.given.pop(side, None)
        check_in_play(Piece(side, kind), history(self.log.fights, self.rules), self.rules.roster)
        if kind not in self.wanted(side):
            raise FalseClaimError(f"{kind} will not do", "only a gun or a balloon can challenge")
        if (self.mover or side) is side:
            check_mover(Piece(side, kind), self.attack)
        self.mover, self.given[side], self._begun_at = self.mover or side, kind, self.context.now
        self.context.say(Told(sound=Sound.TAG))
        if self.asked_about_home and not self._home_matters(self.mover):
            self.settle(at_home=False)

    def challenge(self, side: Side) -> None:
        self.forget_cards()
        self.mover, self.attack, self._begun_at = side.enemy, False, self.context.now

    def settle(self, at_home: bool) -> None:
        assert self.mover
        cards = self.given[self.mover], self.given[self.mover.enemy]
        self.log.fights.append(Fight(self.mover, *cards, self.attack, at_home))
        if self.clock.reading() and self.log.on_the_clock is not self.mover.enemy:
            self.end_turn(self.mover)
        for side in Side:
            self.looks.acknowledge(side)
        self._announce()

    def fire(self, gun: Piece) -> None:
        """A shot that cannot be looks the same, whichever hidden card is the cause."""
        in_play = (
            losses(history(self.log.fights, self.rules), gun.side).count(gun) < self.rules.roster[gun.kind]
        )
        self.aiming, fight = None, self.log.fights[-1]._replace(gun=gun)
        if in_play and fight.seen_by(UMPIRE, self.state.options.rules).shot:
            self.log.fights[-1] = fight
            self._announce()
        else:
            notice = Prompt("That gun cannot fire on that card.", "Both stay where they are.", Tone.NEWS)
            self.context.say(Told(notice, Sound.STEP))

    def end_turn(self, side: Side) -> None:
        if self.log.on_the_clock:
            self.clock.moved(side)
        self.log.on_the_clock, self.state.paused = side.enemy, False
        self.context.say(Amended())

    def end(self, ended: Ended) -> None:
        self.log.ended, self.state.flag = ended, None
        self.forget_cards()
        self.context.say(Amended())
        self.context.say(Told(sound=Sound.LANDING if ended[1] == "LANDING" else None))

    def undo(self) -> None:
        undone = ""
        if self.log.ended:
            self.log.ended, undone = None, "The ending is undone."
        elif not (self.mover or self.aiming):
            undone = "The last fight is undone." if self.log.fights else ""
            if self.log.fights and self.log.on_the_clock:
                self.log.on_the_clock = self.log.fights[-1].side
            del self.log.fights[-1:]
            self.log.may_fire = False
        self.forget_cards()
        self.context.say(Retracted())
        if undone:
            self.context.say(Told(Prompt(undone, "The attacker gives a card first.", Tone.NEWS)))

    def forget_cards(self) -> None:
        self.mover, self.attack, self.given, self.aiming, self.offers_draw = None, True, {}, None, None
        self.refusals.clear()
        self.context.say(Told())

    def _home_matters(self, mover: Side) -> bool:
        """In a sealed game it is asked of any hidden attacker, or the question would betray an Airship."""
        attacker, standing = self.given[mover], self.given[mover.enemy]
        hidden = hidden_kinds(self.rules.roster)
        kinds = hidden if self.sealed and attacker in hidden else [attacker]
        return any(
            verdict(k, standing, self.attack, True) != verdict(k, standing, self.attack) for k in kinds
        )

    def _announce(self) -> None:
        outcome = self.history()[-1]
        self.log.may_fire = not (outcome.removed or outcome.driven)
        self.forget_cards()
        self.context.say(Settled(outcome))

"""What an unnamed game adds to play: cards given when needed, and the chance to challenge or fire."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from companion.model.scene import Prompt, Tone
from companion.model.sound import Sound
from companion.session.claims import Challenging, Claim, Contact
from companion.session.events import Amended, Settled, Told
from companion.session.refusals import Refusals
from engine import (
    Action,
    Challenge,
    Fire,
    Game,
    IllegalError,
    Kind,
    Move,
    NameCard,
    Note,
    Side,
    Square,
    UnnamedGame,
)
from engine.answers import Chances, chances

if TYPE_CHECKING:
    from companion.session.playing import Playing


class Naming:
    """In a named game it never has anything to do."""

    def __init__(self, play: Playing) -> None:
        self.claim: Claim | None = None
        self.chances = Chances()
        self.refusals = Refusals(play.state, play.context)
        self._play = play
        self._held: set[tuple[int, Side]] = set()  # with the number of the move

    @property
    def game(self) -> UnnamedGame | None:
        return game if isinstance(game := self._play.game, UnnamedGame) else None

    @property
    def may_answer(self) -> list[Side]:
        """The mover first."""
        challenger, guns = self.chances
        sides = dict.fromkeys([*guns, challenger] if challenger else guns)
        return [side for side in sides if (self._play.game.move_count, side) not in self._held]

    @property
    def waiting_for(self) -> Side | None:
        """No move is taken meanwhile, or a quick one could take the other side's shot away."""
        if self.claim:
            return None if isinstance(self.claim, Contact) else self.claim.side
        turn, sides = self._play.game.turn, self.may_answer
        return next((side for side in sides if side is not turn or self._mover_is_off()), None)

    @property
    def contested(self) -> list[Square]:
        """The two cards of a contact that may yet be answered."""
        return [square for square, _ in self._play.public.history[-1].pair] if self.may_answer else []

    def _mover_is_off(self) -> bool:
        """The players may have settled it by word, and played on."""
        tracker = self._play.grid.tracker
        return bool(tracker and self.contested[0] not in tracker.switches.closed | tracker.set_aside)

    def position_changed(self) -> None:
        game = self.game
        contact = game.open_contact if game else None
        self.chances = chances(self._play.public) if contact else Chances()
        self.claim = Challenging(game, contact) if game and contact and game.challenge_due else None
        self.refusals.clear()
        self._held = {held for held in self._held if held[0] <= self._play.game.move_count}

    def hold(self, side: Side) -> None:
        self._held.add((self._play.game.move_count, side))
        self._play.grid.recorder.write(f"hold {side}", self._play.context.now)
        self.withdraw()

    def withdraw(self) -> None:
        self.claim = None
        self.refusals.clear()
        self._play.context.say(Told())
        self._play.grid.look()

    def follow_up(self) -> None:
        play, claim = self._play, self.claim
        if isinstance(claim, Contact) and claim.move._replace(attack=False) != play.pending:
            if claim.may_withdraw is not claim.side:  # the piece has been put back all the same
                play.game.act(Note(f"{claim.side} withdraws an attack after seeing the card"))
                play.looks.probed(claim.side.enemy)
            self.withdraw()
        elif claim and claim.ready and not (play.state.unchecked or play.state.flag):
            self.claim, action = None, claim.action
            for square, kind in claim.given.items():
                self.name(square, kind)
            if isinstance(action, Move):
                play.commit(action)
            elif action is not None:
                self.answer(action, claim.implied)
                if not play.public.history[-1].removed and claim.side not in play.state.phones:
                    play.looks.probed(claim.side)  # the opponent may have been the one to try it

    def name(self, square: Square, kind: Kind) -> None:
        play = self._play
        play.game.act(name := NameCard(square, kind))
        play.grid.recorder.write(str(name), play.context.now)
        play.context.say(Amended())

    def answer(self, answer: Challenge | Fire, implied: dict[Square, Kind]) -> None:
        """One that comes to nothing looks the same, whichever side's hidden card was the cause."""
        play, before = self._play, self._play.public.history[-1]
        claims = [*(NameCard(*name) for name in implied.items()), answer]
        if _holds_good(play.game.copy(), claims):
            for claim in claims:
                play.game.act(claim)
                play.grid.recorder.write(str(claim), play.context.now)
        play.position_changed()
        play.grid.answered(outcome := play.public.history[-1])
        if outcome != before:
            play.context.say(Settled(outcome))
            return
        notice = "That gun cannot fire on that card."
        if isinstance(answer, Challenge):
            notice = "Nothing comes of the challenge."
            self.hold(before.side.enemy)
        play.context.say(Amended())
        play.context.say(Told(Prompt(notice, "Both pieces stay where they are.", Tone.NEWS), Sound.STEP))


def _holds_good(trial: Game, claims: Iterable[Action]) -> bool:
    try:
        for claim in claims:
            trial.act(claim)
    except IllegalError:
        return False
    return True

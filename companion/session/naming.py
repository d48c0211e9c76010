"""What an unnamed game adds to play: cards given when needed, and the chance to challenge or fire."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion.model.scene import Prompt, Tone
from companion.model.sound import Sound
from companion.session.claims import Challenging, Claim, Contact
from companion.session.events import Amended, Settled, Told
from companion.session.refusals import Refusals
from engine import Challenge, Fire, IllegalError, Kind, Move, NameCard, Side, Square, UnnamedGame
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
        return next((side for side in self.may_answer if side is not self._play.game.turn), None)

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
            self.withdraw()  # the piece has been put back
        elif claim and claim.ready and not (play.state.unchecked or play.state.flag):
            self.claim, action = None, claim.action
            for square, kind in claim.given.items():
                self.name(square, kind)
            if isinstance(action, Move):
                play.commit(action)
            elif action is not None:
                self.answer(action)

    def name(self, square: Square, kind: Kind) -> None:
        play = self._play
        play.game.act(name := NameCard(square, kind))
        play.grid.recorder.write(str(name), play.context.now)
        play.context.say(Amended())

    def answer(self, answer: Challenge | Fire) -> None:
        """Whether a gun may fire turns on the enemy's card too, so a refusal gives no reason."""
        play, notice = self._play, "Nothing comes of the challenge."
        try:
            play.game.act(answer)
        except IllegalError:
            notice = "That gun cannot fire on that card."
        else:
            play.grid.recorder.write(str(answer), play.context.now)
        before = play.public.history[-1]
        play.position_changed()
        play.grid.answered(outcome := play.public.history[-1])
        if outcome != before:
            play.context.say(Settled(outcome))
        else:
            play.context.say(Told(Prompt(notice, "Both pieces stay where they are.", Tone.NEWS), Sound.STEP))

"""Whole games by players who move numbered cards untidily, have mishaps, and then do as the screen says.

`python -m tests.evening MOVES [FIRST_SEED]` prints what the manual quotes.
"""

import random
import re
import sys
from collections import Counter
from contextlib import suppress
from enum import Enum, auto

from companion.model import commands
from companion.model.errors import UserError
from companion.model.options import Options
from companion.model.picture import Glow
from companion.model.scene import Screen, Tone
from companion.session.context import Answer
from companion.session.play_commands import PLAY_COMMANDS
from companion.session.replay import Replay
from companion.session.scenes import stage_scene
from companion.simulation.cards import Cards, cards_of
from companion.simulation.untidy import Habit, UntidyHands
from engine import PUBLIC, SQUARES, Game, IllegalError, Move, Side, Square
from engine.board import DIAGONAL, STRAIGHT
from engine.opponent import Advice
from tests.games import full_game, random_position

LOOK_AFTER_MS = 1600
GAME_MOVES = 60


class Mishap(Enum):
    """What the players do not put right until they are told."""

    SCATTER = auto()  # several pieces fall, and are stood back on each other's squares
    BUMP = auto()  # the table is knocked, and some pieces come down a square away
    OUT_OF_TURN = auto()
    SHADOW = auto()  # a magnet closes the next reed too
    CHESS = auto()  # a piece takes an enemy's place
    SECOND_THOUGHT = auto()  # a move is changed after a while, whatever the screen has said meanwhile


class Evening:
    def __init__(self, seed, habits, mishaps, often=None, pace=None):
        self.rng = rng = random.Random(seed)
        self.habits, self.mishaps, self.tally = habits, mishaps, Counter()
        self.often = often or rng.choice([0.03, 0.1, 0.2, 0.4])
        game = (random_position if seed % 2 else full_game)(rng)
        computer = rng.choice([None, None, *Side])
        self._asked = None
        self.replay = Replay(game, Options(game.rules.reveal, computer=computer, level="cadet"), self)
        self.play = self.replay.play
        self.cards = Cards(game, rng, pace or 2 ** rng.uniform(-1.3, 1.5))
        self.in_hand, self.meant, self.said = [], [], Counter()

    # The computer's thinker: any legal move will do.

    def think(self, question):
        self._asked = question

    def cancel(self):
        self._asked = None

    def run(self):
        play = self.play
        for _ in range(4 * GAME_MOVES):
            self.do_as_told()
            if play.game.result or play.game.move_count >= GAME_MOVES:
                break
            self.make_moves()
        else:
            raise AssertionError("no progress")
        self.tally["moves"] = play.game.move_count
        return self.tally

    def make_moves(self):
        """A few in a row, without a look at the screen."""
        rng, truth = self.rng, self.play.game.copy()
        hands, meant = UntidyHands(truth, rng, self.habits, self.often, self.cards), []
        count = truth.move_count
        if self.sometimes(Mishap.OUT_OF_TURN) and not self.play.players.alone:
            self.step_out_of_turn(truth)
            hands = UntidyHands(truth, rng, {Habit.SLIDE} & {*self.habits}, self.often, self.cards)
        for _ in range(
            1 if self.play.players.alone or self.cards.on != cards_of(truth) else rng.randint(1, 4)
        ):
            moves = truth.legal_moves()
            move = rng.choice(moves) if moves else None
            if move and (
                self.cards.on == cards_of(truth) or (self.cards.vacant(move.target) and not truth.faced(move))
            ):
                self.as_of_the_knock = cards_of(truth)
                hands.play(move)
                meant.append(move)
                self.feed(self.cards.take_events(Habit.BOUNCE in self.habits))
                if self.play.halted:  # the alarm has sounded
                    break
        self.meant = meant
        self.feed(hands.finish(tidy=rng.random() < 0.5))
        if (
            meant
            and not truth.result
            and not (self.cards.askew or self.cards.shadows)
            and self.have_a_mishap(truth)
        ):
            self.feed(self.cards.take_events(Habit.BOUNCE in self.habits))
        elif meant:
            self.do_as_told(until_own_move=False)
            read = [outcome.move for outcome in self.play.public.history[count : count + len(meant)]]
            self.tally["misread"] += [move[:2] for move in read] != [move[:2] for move in meant]

    def sometimes(self, mishap):
        return mishap in self.mishaps and self.rng.random() < self.often / 2

    def step_out_of_turn(self, truth):
        if steps := [move for move in truth.view().moves(truth.turn.enemy) if self.cards.vacant(move.target)]:
            self.cards.carry(*self.rng.choice(steps)[:2])

    def have_a_mishap(self, truth):
        cards, rng, last = self.cards, self.rng, truth.last_outcome()
        standing, at = sorted(cards.on), last.move.target
        free = [square for square in at.neighbours() if cards.vacant(square)]
        if self.sometimes(Mishap.SECOND_THOUGHT) and at in cards.on and free:
            cards.pause(0, 2000)
            cards.carry(at, rng.choice(free), slid=rng.random() < 0.3)
        elif self.sometimes(Mishap.SHADOW) and at in cards.on and free:
            cards.shadows[square := rng.choice(free)] = at
            cards.now += rng.randint(60, 200)
            cards.switch(square, True)
        elif self.sometimes(Mishap.CHESS):
            self.take_as_in_chess(truth)
        elif self.sometimes(Mishap.SCATTER) and len(standing) > 3:
            cards.pause()
            fallen = sorted(standing, key=rng.choice(standing).distance)[: rng.randint(2, 6)]
            held = {square: cards.lift(square, cards.now + 20 * index) for index, square in enumerate(fallen)}
            cards.now += 1200
            for side in Side:
                squares = [square for square in fallen if held[square][0] is side]
                for square, other in zip(squares, rng.sample(squares, len(squares)), strict=True):
                    cards.pause()
                    cards.put(held[other], square)
        elif self.sometimes(Mishap.BUMP) and len(standing) > 3:
            self.bump(rng.sample(standing, rng.randint(3, min(8, len(standing)))))
        return bool(cards.events)

    def take_as_in_chess(self, truth):
        cards = self.cards
        pairs = [(s, t) for s in cards.on for t in s.neighbours() if cards.on[s][0] is truth.turn]
        pairs = [(s, t) for s, t in pairs if t in cards.on and cards.on[t][0] is not truth.turn]
        if pairs:
            square, victim = self.rng.choice(pairs)
            cards.pause()
            self.in_hand.append(cards.lift(victim))
            cards.carry(square, victim)

    def bump(self, squares):
        cards, rng = self.cards, self.rng
        cards.pause()
        spread, flight = rng.randint(5, 60), rng.randint(80, 280)
        held = {square: cards.lift(square, cards.now + rng.randint(0, spread)) for square in squares}
        for square, card in held.items():
            free = [s for s in square.neighbours(STRAIGHT + DIAGONAL) if cards.vacant(s) and s not in held]
            down = rng.choice(free) if free and rng.random() < 0.4 else square
            cards.put(card, down, cards.now + spread + rng.randint(40, flight))
        cards.now += spread + flight

    def feed(self, events, then_still_ms=0):
        """A button is pressed only if it is there, and is about the step that the player made."""
        for event in events:
            self.answer_for_the_computer()
            self.replay.wait_until(event.at_ms)
            if event.kind == "confirm":
                self.do_the_checks()
            elif not (isinstance(event.subject, Move) and event.subject[:2] != (self.play.pending or ())[:2]):
                self.replay.deliver(event)
        self.answer_for_the_computer()
        self.cards.now = max(self.cards.now, self.play.context.now) + then_still_ms
        self.replay.wait_until(self.cards.now)

    def do_the_checks(self):
        """After a knock, if the owners find their cards as the screen has them."""
        for side in Side:
            if side in self.play.unchecked.values() and not self.wrong_among_the_lit(
                side, self.as_of_the_knock
            ):
                PLAY_COMMANDS.run(self.play, side, commands.ConfirmCards())

    def answer_for_the_computer(self):
        if question := self._asked:
            self._asked = None
            move = self.rng.choice(self.play.game.legal_moves())
            self.play.players[question.view.turn].hear(Answer(question.number, Advice(move)))

    def do_as_told(self, until_own_move=True):
        play, asked, tries = self.play, set(), Counter()
        while tries[play.game.move_count] < 80:
            tries[play.game.move_count] += 1
            self.feed(self.cards.take_events(False), 30)
            own_move = not until_own_move or play.players[play.game.turn].at_the_table
            if play.game.result or (play.game.move_count > GAME_MOVES + 10 and play.wanted):
                return  # a side that cannot move may watch the computer for ever
            if play.grid.in_step and not (play.halted or play.pending or play.wanted) and own_move:
                if self.wrong_cards():  # a doubt waits for a lull, or for a tap that would depend on it
                    self.feed([], LOOK_AFTER_MS)
                if not play.halted:
                    self.tally.update(asked)
                    self.require_every_card_right()
                    return
            self.feed([], LOOK_AFTER_MS)
            scene = stage_scene(play, None, None)
            if scene.prompt.tone is Tone.TROUBLE:
                asked.add("checks" if play.halted else "corrections")
            self.obey(scene)
        raise AssertionError(f"a dead end at: {scene.prompt.text} {scene.prompt.detail}")

    def wrong_cards(self):
        """The computer's cards are all alike."""
        people, known, real = {*self.play.players.people}, cards_of(self.play.game), self.cards.on
        differ = [s for s in SQUARES if known.get(s) != real.get(s)]
        return [s for s in differ if s not in known or s not in real or {known[s][0], real[s][0]} & people]

    def require_every_card_right(self):
        assert not (wrong := self.wrong_cards()), f"wrong cards on {wrong}, and no check is owed"
        self.in_hand.clear()
        self.said.clear()

    def obey(self, scene):
        cards, words, choices = self.cards, f"{scene.prompt.text} {scene.prompt.detail}", scene.prompt.choices
        self.said[words] += 1  # when the same words keep coming, a player tries the button
        checks = [choice for choice in choices if choice.action is Screen.CHECK]
        taps = [choice for choice in choices if isinstance(choice.action, commands.Declare | commands.GoOn)]
        if (cards.askew or cards.shadows) and ("entre" in words or "put down" in words):
            cards.centre()
        elif "stays on" in words and self.undo_a_capture(
            *map(Square.parse, re.findall(r"\b[a-h]\d+", words))
        ):
            pass
        elif checks and ("heck" in words or "stays on" in words or self.said[words] > 2):
            self.check(checks[0].side)
        elif taps:
            meant = [choice for choice in taps if getattr(choice.action, "move", None) in self.meant]
            choice = self.rng.choice(meant or taps)
            with suppress(IllegalError, UserError):
                PLAY_COMMANDS.run(self.play, choice.side or PUBLIC, choice.action)
        elif "put down" in words:
            (square,) = (s for s in SQUARES if f"from {s}." in words)
            self.stand(square, self.play.game.turn, lambda card: card[0])
        else:
            self.follow_the_lights(scene.picture)

    def undo_a_capture(self, *squares):
        """The words say which colour belongs on each square."""
        known = cards_of(self.play.game)
        self.clear_and_stand({s: known[s][0] if s in known else None for s in squares}, lambda card: card[0])
        return bool(self.cards.events)

    def follow_the_lights(self, picture):
        cards = self.cards
        lift = [s for s, glow in picture.glows.items() if glow in (Glow.LIFT, Glow.LOST)]
        place = [s for s, glow in picture.glows.items() if glow is Glow.PLACE]
        if cards.shadows.keys() & lift:
            cards.centre()
        elif picture.arrows and picture.arrows[0][1] not in cards.askew:
            cards.carry(*picture.arrows[0])
        elif lift and not picture.arrows:
            cards.pause()
            self.in_hand.append(cards.lift(lift[0]))
        elif place:
            square = picture.arrows[0][1] if picture.arrows else place[0]
            came_from = {end: start for start, end in self.play.ahead.items()}
            origin = came_from.get(square) or (square if picture.pieces[square] else self.play.wanted.origin)
            self.stand(square, self.play.public.pieces[origin].side, lambda card: card[0])

    def stand(self, square, wanted, told_by):
        """Whichever card fits: one that lies askew nearby, the last one picked up, or one in the box."""
        cards = self.cards
        cards.pause()
        lying = sorted((s for s in cards.askew if told_by(cards.askew[s]) == wanted), key=square.distance)
        held = [card for card in self.in_hand if told_by(card) == wanted]
        if square in cards.askew:
            card = cards.lift(square)
        elif lying:
            card = cards.lift(lying[0])
        elif held:
            self.in_hand.remove(card := held[-1])
        else:
            start = cards_of(Game(self.play.game.start))
            box = [
                card for card in start.values() if card not in cards.on.values() and told_by(card) == wanted
            ]
            known = cards_of(self.play.game)
            if not box:
                return
            card = next((card for card in box if card in known.values()), box[0])
        cards.put(card, square)

    def clear_and_stand(self, wanted, told_by):
        cards = self.cards
        for square, what in wanted.items():
            if square in cards.on and told_by(cards.on[square]) != what:
                cards.pause()
                self.in_hand.append(cards.lift(square))
        for square, what in wanted.items():
            if what and square not in cards.on:
                self.stand(square, what, told_by)

    def wrong_among_the_lit(self, side, standing):
        ahead = self.play.ahead
        shown = {ahead.get(square, square): card for square, card in cards_of(self.play.game).items()}
        lit = [square for square in self.play.to_check if shown[square][0] is side]
        return {square: shown[square] for square in lit if standing.get(square) != shown[square]}

    def check(self, side):
        """Its owner compares the lit cards with the screen, and stands any that differ as it shows."""
        cards, wrong = self.cards, self.wrong_among_the_lit(side, self.cards.on)
        if cards.askew or cards.shadows:
            cards.centre()
        elif wrong:
            astray = {square: None for square, card in cards.on.items() if card in wrong.values()}
            self.clear_and_stand(astray | wrong, lambda card: card)
        else:
            PLAY_COMMANDS.run(self.play, side, commands.ConfirmCards())


def evenings(moves, seed=0, **style):
    """Each game has its own mixture of habits and mishaps, its own pace, and its own players."""
    total = Counter()
    while total["moves"] < moves:
        seed += 1
        rng = random.Random(f"style {seed}")
        share = rng.choice([0.3, 0.6, 1])
        mixture = {
            "habits": [habit for habit in Habit if rng.random() < share],
            "mishaps": [mishap for mishap in Mishap if rng.random() < share],
        }
        try:
            total += Evening(seed, **mixture | style).run()
        except Exception as failure:
            failure.add_note(f"seed {seed}")
            raise
    return total


if __name__ == "__main__":
    print(dict(evenings(*map(int, sys.argv[1:]))))

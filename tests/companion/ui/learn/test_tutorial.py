import pytest

from companion.learn.coach import Coach
from companion.learn.lessons import LESSONS
from companion.model.commands import Drag
from engine import Move, Rule, Square

TAUGHT = [
    [Rule.STEP, Rule.HIGHER_WINS, None, Rule.EQUALS_FALL],
    [Rule.STEP, Rule.HIGHER_WINS, Rule.CARRIER_DRIVEN],
    [Rule.SEARCHLIGHT_FINDS, Rule.STEP, Rule.SEARCHLIGHT_FINDS],
    [Rule.BALLOON_OBSERVES, Rule.BALLOON_BURST],
    [Rule.GUN_DEFENDS, Rule.GUN_BOMBED],
    [Rule.SEARCHLIGHT_UNHARMED, Rule.SCOUT_DOUSES],
    [Rule.CARRIER_DRIVEN, Rule.CARRIER_BOMBED],
    [Rule.STEP, Rule.LANDING],
]


def squares(names):
    return map(Square.parse, names.split())


def do_task(app, answer):
    move = Move.parse(answer)
    if app.says("Watch"):
        app.tap("Watch")
    else:
        app.tap(move.origin, move.target)
    if app.says("Touch LAND"):
        app.tap("LAND")
    elif app.says("back to back: declare"):
        app.tap("ATTACK!" if move.attack else "NO ATTACK")


@pytest.mark.parametrize("nth", [0, -1], ids=["first answers", "other answers"])
def test_every_lesson_plays_to_its_end(start_app, nth):
    app, shots = start_app(), 0
    app.tap("Learn to play", "Start")
    for lesson, rules in zip(LESSONS, TAUGHT, strict=True):
        for task, rule in zip(lesson.tasks, rules, strict=True):
            assert app.says(task.ask)
            do_task(app, task.answers.split()[nth])
            assert app.page.coach.outcome.rule is rule
            shots += bool(app.page.coach.outcome.shot)
            app.tap("Finish" if rule is Rule.LANDING else "Next")
    assert shots == 2
    assert app.says("You are ready")
    app.tap("Lessons")
    assert app.texts().count("done") == len(LESSONS)


def test_wrong_moves_are_explained_and_can_be_tried_again(start_app):
    app = start_app()
    app.tap("Learn to play", "Start", *squares("d8"))
    assert app.says("one of your own cards")
    app.tap(*squares("d4 e5"))
    assert app.says("one square forward, back or sideways")
    app.tap(*squares("d4 c4"))
    assert app.says("That move is allowed")
    app.drag(*squares("d4 d5"))
    app.tap("Next", *squares("d5 d6"), "NO ATTACK")
    assert app.says("This time, choose ATTACK")
    app.tap(*squares("d5 d6"), "ATTACK!", "Why?")
    assert app.says("7 beats 4")


def test_a_wrong_attack_says_what_would_have_happened(start_app):
    app = start_app()
    app.tap("Learn to play", "Balloons", "Watch", "Next")
    assert not app.page.coach.picture().arrows
    app.tap(*squares("f6 g6"), "ATTACK!")
    assert app.says("Vice Marshal is shot down")
    assert app.page.coach.picture().arrows == (tuple(squares("g5 g6")),)


def test_lessons_can_be_skipped_or_chosen(start_app):
    app = start_app()
    app.tap("Learn to play", "Airships", "Skip")
    assert app.says("Lesson 8 of 8")
    app.tap("Skip")
    assert app.says("choose any lesson")
    assert "done" not in app.texts()


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_no_wrong_move_changes_the_position(lesson):
    coach = Coach(lesson, lambda: None)
    for task in lesson.tasks:
        answers, before = [Move.parse(text) for text in task.answers.split()], coach.picture().pieces
        own = [square for square in map(Square, range(96)) if before[square] and before[square].side == "red"]
        wrong = [(a, b) for a in own for b in a.neighbours() if all((a, b) != move[:2] for move in answers)]
        for step in wrong if not coach.prompt().choices else ():
            coach.send(Drag(*step))
            for choice in coach.prompt().choices[:1]:
                coach.send(choice.action)
            assert coach.prompt().text.startswith("Try again")
            assert coach.picture().pieces == before
        coach.send(Drag(*answers[0][:2]))
        if not coach.outcome:
            coach.send(coach.prompt().choices[0 if answers[0].attack else -1].action)
        coach.send(coach.prompt().choices[0].action)

"""Where things go in a review: across the screen, or down it when it is turned to a player."""

from typing import NamedTuple

from companion.ui.widgets import Box


class Places(NamedTuple):
    back: Box
    players: Box
    board: Box
    seats: tuple[Box, ...]
    panel: Box
    progress: Box
    title: Box
    detail: Box
    beside_why: Box  # the detail, when there is a Why? button
    why: Box
    chart: Box
    lead: Box
    backwards: Box
    onwards: Box


ACROSS = Places(
    back=(712, 8, 80, 44),
    players=(482, 8, 224, 44),
    board=(24, 20, 432, 288),
    seats=((478, 58, 70, 44), (552, 58, 70, 44), (626, 58, 70, 44), (700, 58, 92, 44)),
    panel=(478, 108, 314, 200),
    progress=(492, 114, 286, 24),
    title=(492, 138, 286, 52),
    detail=(492, 194, 286, 108),
    beside_why=(492, 194, 210, 108),
    why=(712, 256, 72, 44),
    chart=(8, 316, 784, 106),
    lead=(310, 428, 180, 44),
    backwards=(8, 428, 296, 44),
    onwards=(496, 428, 296, 44),
)
DOWN = Places(
    back=(8, 8, 100, 44),
    players=(120, 8, 352, 44),
    board=(24, 60, 288, 432),
    seats=tuple((338, 60 + 90 * row, 134, 84) for row in range(4)),
    panel=(8, 512, 464, 132),
    progress=(22, 516, 436, 22),
    title=(22, 538, 436, 40),
    detail=(22, 580, 436, 60),
    beside_why=(22, 580, 364, 60),
    why=(392, 592, 72, 44),
    chart=(8, 650, 464, 92),
    lead=(338, 432, 134, 60),
    backwards=(8, 748, 229, 44),
    onwards=(243, 748, 229, 44),
)

from collections import Counter

import numpy as np
import pytest
from PIL import ImageFilter

from companion.model.labels import COPIES, read_label
from companion.printing import cards, labels
from companion.printing.job import MAX_PITCH, MIN_PITCH, Job
from companion.printing.sheets import HEAD
from tests.companion.printing.pages import render, scan


def pieces_on(pages):
    return Counter(read_label(code.text) for page in pages for code in scan(page))


@pytest.mark.parametrize("job", [Job(), Job(MIN_PITCH, "letter"), Job(MAX_PITCH)])
def test_all_84_labels_scan(job):
    assert pieces_on(render(labels.make(job), 300 / 25.4)) == Counter(COPIES)


def test_labels_scan_when_out_of_focus():
    (page,) = render(labels.make(Job()), 12)
    assert pieces_on([page.filter(ImageFilter.GaussianBlur(1.2))]) == Counter(COPIES)


@pytest.fixture(scope="module")
def card_pages():
    return render(cards.make(Job(paper="letter")), 10)


def test_all_84_cards_scan(card_pages):
    assert len(card_pages) == 4
    assert pieces_on(card_pages) == Counter(COPIES)


def test_backs_do_not_depend_on_faces(card_pages):
    first, second = map(np.asarray, card_pages[:2])
    for row in range(3):
        top = (HEAD + 80 * row) * 10
        back, face = slice(top, top + 400), slice(top + 400, top + 800)
        assert (first[back] == second[back]).all()
        assert (first[face] != second[face]).any()


def test_cards_with_large_values_and_stands_still_scan():
    assert pieces_on(render(cards.make(Job(large_values=True, stands=True)), 10)) == Counter(COPIES)


def test_cards_may_have_no_codes():
    assert not pieces_on(render(cards.make(Job(codes=False)), 10)[:1])

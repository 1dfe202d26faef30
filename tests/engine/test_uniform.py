"""Chi-squared tests over fixed seeds. Each bound is crossed by chance about once in a thousand."""

import hashlib
from collections import Counter

from cardsite.engine.cards import PACK
from cardsite.engine.shuffle import Seed, shuffled


def shuffles(cards, count):
    return (shuffled(cards, Seed(hashlib.sha256(b"%d" % number).hexdigest()), 0) for number in range(count))


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum(count**2 for count in counts.values()) / expected - counts.total()


def test_every_order_of_five_cards_is_equally_likely():
    assert 77 < chi_squared(Counter(shuffles(PACK[:5], 24_000)), 120) < 172  # 119 degrees of freedom


def test_every_card_is_equally_likely_in_every_place():
    places = Counter(pair for order in shuffles(PACK, 10_400) for pair in enumerate(order))
    assert 2384 < chi_squared(places, 52 * 52) * 51 / 52 < 2830  # 51 squared degrees of freedom

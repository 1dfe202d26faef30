"""Parts of a page that are drawn once."""

from django.template import engines

ROOM = engines["django"].from_string('{% around "games/_room.html" heading=heading %}{{ words }}{% endaround %}')


def test_what_a_piece_is_drawn_around_is_never_kept_with_it():
    ROOM.render({"heading": "Casino", "words": "Ann’s cards"})
    page = ROOM.render({"heading": "Casino", "words": "<Bo>’s cards"})
    assert ("Ann" in page, page.count("&lt;Bo&gt;’s cards")) == (False, 1)


def test_a_name_cannot_pass_for_the_place_in_a_piece():
    page = ROOM.render({"heading": "<!--inside-->", "words": "<!--inside-->cards"})
    assert (page.count("--&gt;cards"), "<!--inside-->" in page) == (1, False)

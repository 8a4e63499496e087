import pytest

from game.formats.printed.sayings import says_no_way
from tests.formats.printed.listings import judged


@pytest.mark.parametrize(
    ("listing", "says_none"),
    [
        ("Searching\nNone", True),
        ("E\nback\nNone", True),
        ("E\nNone", False),
        ("no such thing as a way", False),
        ("not the least little way", True),
    ],
)
def test_how_close_a_denial_must_be_and_what_none_means(listing, says_none):
    assert judged("maze:map=../.#/..", listing).says_none == says_none


def test_three_moves_are_a_list_whatever_follows_them():
    assert judged("maze:map=../.#/..", "S S E and that is all").correct


def test_a_bare_no_after_a_question_is_an_answer_only_where_that_may_be_a_prompt():
    assert not says_no_way("Visited before? no")
    assert says_no_way("Visited before? no", may_follow_a_prompt=True)

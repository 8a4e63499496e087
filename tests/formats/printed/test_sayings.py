import pytest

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

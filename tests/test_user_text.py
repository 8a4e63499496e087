import pytest

from game.user_text import is_control


@pytest.mark.parametrize(("first", "last"), [(0, 0x1F), (0x7F, 0x9F), (0xD800, 0xDFFF)])
def test_the_ends_of_each_range_of_control_characters(first, last):
    beside = [number for number in (first - 1, last + 1) if number >= 0]
    assert is_control(chr(first)) and is_control(chr(last))
    assert not any(is_control(chr(number)) for number in beside)

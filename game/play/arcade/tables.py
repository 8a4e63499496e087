"""The tables that scores are entered in, and their names in a save."""

import re
from typing import NamedTuple

_NAME = re.compile(r"(.*?)(?:-v(\d{1,4}))?(-relaxed)?(-unranked)?(?:@(.*))?", re.DOTALL)


class Table(NamedTuple):
    game: str  # The run as it was before it had cards has no name.
    rules_version: int = 1
    relaxed: bool = False
    is_unranked: bool = False  # A chosen seed can be practised, so its score is not kept.
    day: str = ""  # A daily game's table has an ISO date, and keeps only the best.

    @classmethod
    def named(cls, name: str) -> "Table":
        parts = _NAME.fullmatch(name)
        assert parts
        game, version, relaxed, unranked, day = parts.groups("")
        return cls(game, int(version or 1), bool(relaxed), bool(unranked), day)

    @property
    def name(self) -> str:
        name = self.game
        if self.rules_version != 1:
            name += f"-v{self.rules_version}"
        if self.relaxed:
            name += "-relaxed"
        if self.is_unranked:
            name += "-unranked"
        if self.day:
            name += f"@{self.day}"
        return name

    @property
    def places(self) -> int:
        if self.is_unranked:
            return 0
        return 1 if self.day else 10

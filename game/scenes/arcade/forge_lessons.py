"""Forge teaches each thing once, by doing: the chain is held while a hand shows the catch."""

from functools import lru_cache

from game.i18n import N_, _, ngettext
from game.play.arcade.forge.bench import Bench
from game.play.arcade.forge.commissions import COMMISSIONS, Twist
from game.play.arcade.forge.feats import DOUBLE_STRIKE
from game.play.arcade.forge.game import PATIENCE, SLAM, Forge
from game.play.arcade.forge.stacks import Drop, Stacks, Way
from game.saves.profile import Profile
from game.saves.saved import Progress

_FIRST_DROP = "catch"
_WORDS = {
    _FIRST_DROP: N_("Fuse all the dark, cold ore. Get the hot disk’s twin under it."),
    "smash": N_("A hot disk smashes a smaller one, which costs a life. Make room for it."),
    Twist.STAR: N_("A star disk is hard to catch, and pays triple."),
    Twist.PAIR: N_("Two at once! Catch both, and they pay triple."),
    Twist.HOT_NEEDLE: N_("A hot needle pays double, but each disk that you put on it costs time."),
    Twist.CRACK: N_("Fuse the cracked disk before its count runs out, or it bursts."),
}
_FUSING = N_("Two equal disks fuse wherever they meet. That is safe, but gives no heat.")
_LAST_DROPS = 8
_LITTLE_TIME = 3.0  # seconds
_HEAT_TIP = range(1, 3)  # The tips show during these drops.
_FUSING_TIP = range(3, 5)
_DOUBLE_STRIKE_TIP = range(10, 13)


@lru_cache(maxsize=1)
def _way_to_show(bench: Bench, stacks: Stacks, drops: tuple[Drop, ...]) -> Way | None:
    way = bench.way_to_catch(stacks, drops)
    return bench.way_to_make_room(stacks, drops) if way is None else way


class Lessons:
    def __init__(self, forge: Forge, profile: Profile) -> None:
        self._forge = forge
        self._profile = profile
        self._drop: object = None
        self.topic = ""  # The hot disk is a lesson in this.
        self._is_newcomer = self._is_new(_FIRST_DROP)

    def _is_new(self, topic: str) -> bool:
        return f"forge-{topic}" not in self._profile.progress.shown

    def _choose_topic(self) -> str:
        forge = self._forge
        topics = [_FIRST_DROP, forge.state.hanging.twist, "" if forge.is_safe else "smash"]
        return next((each for each in topics if each in _WORDS and self._is_new(each)), "")

    def follow_the_game(self) -> None:
        forge = self._forge
        if self._drop != (drop := (forge.stage, forge.state.commission)):
            self._drop = drop
            if self.topic:
                self._profile.add(Progress({}, [], shown=[f"forge-{self.topic}"]))
            self.topic = self._choose_topic()
        command = self.next_command()
        # Only the very first drop waits for its slam.
        forge.is_chain_held = bool(command) and (command != SLAM or self.topic == _FIRST_DROP)

    def next_command(self) -> str:
        """Return what the hand shows, if anything."""
        if not self.topic or self._forge.state.is_finished:
            return ""
        way = _way_to_show(self._forge.bench, self._forge.stacks, self._forge.state.hanging.drops)
        return "" if way is None else (*way, SLAM)[0]

    def _shows_a_fusion(self) -> bool:
        """The new thing is told first, so this counts only once a disk is in the hand."""
        if not self._forge.is_disk_in_hand:
            return False
        stacks = self._forge.stacks
        after = dict(self._forge.bench.moves(stacks)).get(self.next_command(), stacks)
        return sum(map(len, after)) < sum(map(len, stacks))

    def _about_the_heap(self) -> str:
        forge = self._forge
        if not forge.begun:
            return _(forge.terms.task) if forge.rank > 1 else ""
        if self._is_newcomer and forge.state.commission == 1:
            return _("Each piece takes half of the heat. The chain waits for your first move.")
        piece = _(COMMISSIONS[forge.state.commission].name)
        return _("Next: {piece}. The chain waits for your first move.").format(piece=piece)

    def words(self) -> str:
        forge = self._forge
        if self.next_command() == SLAM:
            return _("Click the hot disk to slam it down. The time that you save goes to the next.")
        if self._shows_a_fusion():
            return _(_FUSING)
        if self.topic:
            return _(_WORDS[self.topic])
        if forge.is_disk_in_hand and not forge.state.bank:
            return _("The chain waits for your hand, but the heat drains away.")
        if forge.state.crack and self._is_new(Twist.CRACK):
            return _(_WORDS[Twist.CRACK])
        if self._is_newcomer and forge.stage in _HEAT_TIP:
            return _("Catching ore raises the heat, which makes the piece worth more.")
        if self._is_newcomer and forge.stage in _FUSING_TIP:
            return _(_FUSING)
        if (left := PATIENCE - forge.state.drops % PATIENCE) <= _LAST_DROPS:
            return ngettext(
                "Finish within {n} drop, or lose a life.",
                "Finish within {n} drops, or lose a life.",
                left,
            )
        if forge.state.is_untouched:
            return self._about_the_heap()
        if self._is_newcomer and forge.state.bank < _LITTLE_TIME and forge.is_safe:
            return _("Slam when you are ready, or the next disk has little time.")
        is_missed = forge.is_safe and not forge.bench.are_caught(forge.stacks, forge.drops)
        if (
            self._is_newcomer
            and forge.stage < _DOUBLE_STRIKE_TIP.start
            and is_missed
            and forge.chain > 1
        ):
            return _("If you miss the catch, the heat falls.")
        is_untried = DOUBLE_STRIKE.id not in self._profile.progress.feats
        if is_untried and forge.stage in _DOUBLE_STRIKE_TIP:
            return _("Line up the next disk too. Two catches with no move between pay triple.")
        return ""

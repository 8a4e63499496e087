"""Released saves, and a storage in memory."""

from contextlib import nullcontext

from game.saves.arcade import own_slot
from game.saves.profile import Profile
from game.saves.storage import Stamp
from game.work import finish
from tests.known import SAVES

RELEASED = SAVES / "b66ddfe"


def saved_and_resumed(home, game):
    profile = Profile.in_folder(home)
    profile.arcade.keep(game)
    profile.sync()
    return finish(Profile.in_folder(home).arcade.restore(own_slot(game.name)))


class MemoryStorage:
    def __init__(self):
        self.files, self.writes = {}, 0

    def read(self, path, most=None):
        return self.files[path][0] if path in self.files else None

    def write(self, path, data, *, durable):
        self.writes += 1
        self.files[path] = data, Stamp(self.writes, None)

    def remove(self, path):
        self.files.pop(path, None)

    def rename(self, path, new_path):
        self.files[new_path] = self.files.pop(path)

    def stamp(self, path):
        return self.files[path][1] if path in self.files else None

    def names(self, folder):
        return [path.split("/")[1] for path in self.files if path.startswith(f"{folder}/")]

    def lock(self, path):
        return nullcontext()

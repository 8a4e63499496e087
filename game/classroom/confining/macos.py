"""A profile for sandbox-exec, which refuses all that it does not name."""

from game.classroom.confining.access import Access, system_tools

_PROFILE = """
(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow file-read* (literal "/") (subpath "/System/Library") (subpath "/System/Cryptexes")
  (subpath "/System/Volumes/Preboot/Cryptexes") (subpath "/Library/Developer")
  (subpath "/Library/Java") (subpath "/Library/Frameworks") (subpath "/Applications/Xcode.app")
  (subpath "/opt/homebrew") (subpath "/usr/local/Cellar") (subpath "/private/var/select"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-write* (subpath (param "OWN")))
(deny file-write-create (vnode-type SYMLINK))
"""


def wrapped(words: list[str], access: Access) -> list[str]:
    """Paths go in as parameters, so that no name can be taken for a rule."""
    readable = dict.fromkeys((*system_tools(), *access.readable))
    paths = {f"READ{number}": path for number, path in enumerate(readable)}
    rules = "".join(f'(allow file-read* (subpath (param "{name}")))\n' for name in paths)
    paths["OWN"] = access.writable
    parameters = [
        word for name, path in paths.items() for word in ("-D", f"{name}={path.resolve()}")
    ]
    return ["/usr/bin/sandbox-exec", "-p", _PROFILE + rules, *parameters, *words]

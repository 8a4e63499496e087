"""Keeping somebody else's program from harming this computer, or reading what is not its own.

access.py       says what a program may touch
linux.py        enforces that with Landlock and seccomp
macos.py        enforces it with sandbox-exec
confinement.py  chooses between the two
checking.py     runs probe.py, to see whether it really holds
"""

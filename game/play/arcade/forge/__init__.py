"""Forge's rules.

stacks.py       how disks lie and fuse
heap.py         which of them are cold ore
bench.py        what a rank's rule and the player's tools allow
tools.py        the tools
commissions.py  the twelve pieces, their grades, and the ranks
dealer.py       chooses each hot disk
state.py        what a save holds
game.py         plays it all, and reports `events.py`
feats.py        things to try
player.py       a model player
"""

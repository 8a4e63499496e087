"""Forge on screen.

board.py      takes the player's hand, and makes a sight and a sound of each event
disks.py      disks that come down, fuse and burst
skins.py      how ore, hot disks and cool ones look
cascades.py   plays fusions one after another
chains.py     what hangs from the girder
lanes.py      what a hot disk will do
smithy.py     the room and its fire
gauge.py      the heat
pieces.py     the piece in the making, and the shelf
quenching.py  a finished piece, and the choice of a tool
"""

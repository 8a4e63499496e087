"""The places of the journey, which come back to life as their levels are solved.

layers.py      reads a place's SVG into its named parts
sprites.py     makes pixels of one part
vista.py       paints a place as it stands, under its sky
rebuilding.py  shows parts as they come and go
"""

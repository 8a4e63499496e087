"""The map of positions on screen.

painting.py  draws one chart, with its marks
view.py      shows a puzzle's charts, and lets a player point and zoom
thread.py    marks them with a player's game
search.py    marks them with a solver's search, or a student's
dive.py      zooms into the Temple's, without end
legend.py    says what the colours of a thread mean
maze.py      marks a maze, which is its own map
"""

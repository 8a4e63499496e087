"""Reading the moves that other people's programs print, and judging them.

reader.py      cuts the stream into lines, and is the way in
meaning.py     says what one line is, with the help of sayings.py and notations/
candidates.py  decides which lines are the answer
answer.py      plays one candidate's moves
positions.py   reads a list that has only the position after each move
rereading.py   undoes a common slip, to see whether that is the cause of a fault
"""

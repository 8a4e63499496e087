"""What a maze points out: where a click leads, a refusal, a solver's next cell, and a hint."""

from pygame import Vector2

from game.boards.maze import markers
from game.boards.maze.leading import Leading
from game.boards.maze.stage import MazeStage
from game.boards.puzzle_board import ANSWER, IDEA
from game.engine.drawing.canvas import Canvas
from game.puzzles.rules import Move


def draw_guides(canvas: Canvas, stage: MazeStage, leading: Leading, size: float) -> None:
    here = stage.centre(stage.cell)

    def ahead(move: Move, steps: int = 1) -> Vector2:
        return stage.centre(stage.cell + stage.puzzle.offsets[move] * steps)

    if len(way := leading.way_of_a_click()) > 1:
        is_one_step = stage.pieces and len(way) == 2
        if is_one_step and leading.intended() not in stage.puzzle.moves(stage.state):
            markers.bump(canvas, here, stage.centre(way[-1]), size)
        else:
            markers.destination(canvas, stage.centre(way[-1]), size)
    if stage.pieces and stage.pieces.catch:
        return
    if stage.refusal:
        markers.bump(canvas, here, ahead(stage.refusal.move), size)
    elif stage.visit.move:
        markers.bump(canvas, here, ahead(stage.visit.move), size)
    for cell in stage.visit.spots:
        if stage.visit.is_refused:
            markers.bump(canvas, here, stage.centre(cell), size)
        markers.destination(canvas, stage.centre(cell), max(size, 30))
    if stage.hint and stage.hint_shown == IDEA:
        markers.ring(canvas, stage.centre(stage.hint.focus), size)
    elif stage.hint:
        steps = stage.hint.times if stage.hint_shown == ANSWER else 1
        markers.arrow(canvas, here, ahead(stage.hint.move, steps), size)

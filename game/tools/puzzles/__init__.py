"""Mines the puzzles in assets/puzzles from self-play: `python -m game.tools.puzzles`."""

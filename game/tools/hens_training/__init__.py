"""Teaches Expert's network by self-play: `python -m game.tools.hens_training`."""

"""Synthesises every sound of the game."""

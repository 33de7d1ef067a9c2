"""Draws every sprite and icon from shared parts, so that the moods of one animal stay aligned."""

"""The window: one frame loop and its scenes. Internal."""

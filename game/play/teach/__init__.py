"""Teaching without a window: hints, the coach, reviews, lessons and puzzles. See docs/teaching.md."""

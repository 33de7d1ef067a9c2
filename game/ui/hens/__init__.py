"""The Fox and Hens board as a widget, shared by games, lessons, puzzles and replays."""

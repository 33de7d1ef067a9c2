"""The Fox Den table as a widget, shared by games, lessons and replays."""

"""Commands that measure the game or rebuild a file in assets/. Internal."""

"""One file for each screen. Scenes reach each other only through `routes`."""

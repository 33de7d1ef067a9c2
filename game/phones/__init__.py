"""Phones as seats: the server, its messages, and which device has which seat. It knows neither game."""

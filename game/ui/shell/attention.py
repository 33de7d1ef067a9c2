"""Whether the players are there, and where: at the computer, or on the sofa.

An idle picture stirs while they are there, and dozes once they have gone.
"""

import pygame

DOZING_SECONDS = 30
REMOTE_SECONDS = 300  # Longer than anybody thinks about a move.
STIR_SECONDS = 0.06  # Every fourth frame.
_TAKES_OVER = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_INPUT = (*_TAKES_OVER, pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.WINDOWFOCUSGAINED)


class Attention:
    def __init__(self) -> None:
        self._has_focus = True
        self._since_input = self._since_stir = 0.0
        self._remote_seconds_left = 0.0

    @property
    def is_played_remotely(self) -> bool:
        """Whether the game is played by a device that the system does not count as a sign of life."""
        return self._remote_seconds_left > 0

    @property
    def is_attended(self) -> bool:
        """Whether the window is in front, or is played from the sofa while another is."""
        return self._has_focus or self.is_played_remotely

    @property
    def dozing(self) -> bool:
        return not self.is_attended or self._since_input >= DOZING_SECONDS

    def note_remote_input(self) -> None:
        """For every press on a device other than the computer's own mouse, keyboard and screen."""
        self._since_input, self._remote_seconds_left = 0, REMOTE_SECONDS

    def end_remote_play(self) -> None:
        self._remote_seconds_left = 0

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._has_focus = event.type == pygame.WINDOWFOCUSGAINED
        if event.type in _INPUT:
            self._since_input = 0
        if event.type in _TAKES_OVER or event.type == pygame.WINDOWMINIMIZED:
            self.end_remote_play()

    def update(self, seconds: float) -> bool:
        """Returns whether an idle picture is due to stir."""
        self._since_input += seconds
        self._since_stir += seconds
        self._remote_seconds_left -= seconds
        if pygame.display.get_allow_screensaver() == self.is_played_remotely:
            pygame.display.set_allow_screensaver(not self.is_played_remotely)
        if self._since_stir < STIR_SECONDS or self.dozing:
            return False
        self._since_stir = 0
        return True

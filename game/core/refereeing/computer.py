"""The computer's seats. They think in another process, and send their intents as every other seat does."""

from random import Random

from game.core.jobs import Job, JobRunner
from game.core.match import AnyMatch
from game.core.refereeing.intents import Request
from game.core.spec import GameSpec


class Computer:
    """Each question is asked in every frame, and answers None until the thinking is done."""

    def __init__(self, spec: GameSpec, match: AnyMatch, runner: JobRunner, seed: int | None) -> None:
        self._spec, self._match, self._runner, self._rng = spec, match, runner, Random(seed)
        self._job: Job | None = None

    def move(self) -> str | None:
        if self._job is None:
            match, rng = self._match, Random(self._rng.getrandbits(64))
            self._job = self._runner.submit(
                self._spec.choose, match.state, match.seats[match.seat_to_act], rng
            )
        return str(self._job.result) if self._job.done else None

    def answer_to_draw(self, seat: int) -> Request | None:
        if self._job is None:
            match, accepts = self._match, self._spec.accepts_draw
            assert accepts, "a game that may end early has it"
            self._job = self._runner.submit(accepts, match.state, seat, match.seats[seat], match.is_repeating)
        if not self._job.done:
            return None
        return Request.AGREE if self._job.result else Request.DECLINE

    def forget(self) -> None:
        """The question is answered or void."""
        if self._job:
            self._job.cancel()
        self._job = None

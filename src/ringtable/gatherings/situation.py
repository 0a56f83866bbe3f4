"""All that a command is judged against, and that views are made from."""

from dataclasses import dataclass

from ringtable.core.refusals import Refusal, RefusalError, require
from ringtable.gatherings.attendance import Attendance
from ringtable.gatherings.classwork import AnyClasswork
from ringtable.gatherings.commands import GatheringRefusal
from ringtable.gatherings.events import GatheringKind
from ringtable.gatherings.gathering import Gathering, Person
from ringtable.tables.driver import AnyDriver


@dataclass(frozen=True, slots=True)
class GatheringGame:
    driver: AnyDriver
    classwork: AnyClasswork | None = None
    """None at a party."""


@dataclass(frozen=True, slots=True)
class Situation:
    code: str
    gathering: Gathering
    game: GatheringGame
    attendance: Attendance
    now: int

    @property
    def classwork(self) -> AnyClasswork:
        if self.game.classwork is None:
            raise RefusalError(Refusal.WRONG_GAME)
        return self.game.classwork

    @property
    def host(self) -> Person:
        return self.gathering.people[self.attendance.host(self.gathering, self.now)]

    def leads(self, device: str) -> bool:
        return device in self.gathering.leader.devices or device in self.host.devices

    def table_code(self, number: int) -> str:
        return f"{self.code}{number}"

    def require_leader(self, device: str) -> None:
        require(self.leads(device), GatheringRefusal.NOT_LEADER)

    def require_kind(self, kind: GatheringKind) -> None:
        require(self.gathering.kind == kind, Refusal.WRONG_GAME)

    def person(self, member: int) -> Person:
        if member not in self.gathering.people:
            raise RefusalError(Refusal.NO_SUCH_MEMBER)
        return self.gathering.people[member]

"""One table's rounds in simulated time, with sand that learns from the earlier ones."""

from random import Random
from typing import NamedTuple

from ringtable.fringers.bots import Skill
from ringtable.fringers.deals import Deal
from ringtable.fringers.hourglass import SAND_MS, Hourglass, default_time_rings
from ringtable.fringers.simulation import Playthrough, Simulation, casual_players
from ringtable.fringers.tension import Sand, TablePace, Tension, rehearse


class Casual(NamedTuple):
    """Casual players in every seat."""

    pace_ms: int


class SimulatedEvening:
    def __init__(
        self, team: Skill | Casual, tension: Tension, rng: Random, time_rings: int | None = None
    ) -> None:
        """`time_rings` is for a table that plays by the box."""
        self._team, self._tension, self._rng, self._time_rings = team, tension, rng, time_rings
        self.pace = TablePace()

    def play(self, deal: Deal) -> tuple[Playthrough, Sand]:
        if self._tension == Tension.BOX:
            usual = default_time_rings(deal.players, bling=deal.bling)
            sand = Sand(self._time_rings or usual, SAND_MS)
            return self._play(deal, sand), sand
        rehearsal = rehearse(deal)
        sand = self.pace.fit(rehearsal, self._tension)
        played = self._play(deal, sand)
        self.pace = self.pace.after(rehearsal, self._tension, played.ended_at, won=played.won)
        return played, sand

    def _play(self, deal: Deal, sand: Sand) -> Playthrough:
        team, hourglass = self._team, Hourglass.start(sand.time_rings, 0, sand.sand_ms)
        skill, people = team, {}
        if isinstance(skill, Casual):
            skill, people = Skill.STEADY, casual_players(deal.players)
        return Simulation(deal, skill, people, team.pace_ms, hourglass, self._rng).play()

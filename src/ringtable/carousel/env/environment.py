"""The Ring Game as a turn-based environment."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, SupportsIndex

from pettingzoo import AECEnv

from ringtable.carousel.claims import Verdict
from ringtable.carousel.env import stepping
from ringtable.carousel.env.features import seen_from, size
from ringtable.carousel.env.stepping import ACTIONS
from ringtable.carousel.errors import IllegalMoveError, SetupError
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.setup import MAX_POSITIONS, MIN_POSITIONS, MissedClaim, Setup
from ringtable.carousel.solver.limits import check_size
from ringtable.carousel.solver.search import payoff
from ringtable.carousel.wizards import WIZARDS
from ringtable.core.parsing.arguments import one_of, whole
from ringtable.core.rl.base import NOT_STARTED, BaseEnv, Features, Observation, mask_of
from ringtable.core.rl.options import RENDER_MODES, flag, limit, number, rendering, reseeded


class CarouselEnv(BaseEnv, AECEnv[str, Observation, SupportsIndex | None]):
    """The Ring Game. The actions are 0 take, 1 pass, 2 take and claim, and 3 pass and claim.

    `players` is a count, seated by the card draw, or a list of positions. Takers move by
    themselves. See docs/reference/reinforcement-learning.md.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "carousel_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *,
        positions: int = 5,
        rings: int = 18,
        players: int | Iterable[int] = 2,
        wizard: str | None = None,
        sportsmanship: bool = True,
        missed_claim: str = "half",
        allow_adjacent: bool = False,
        rotations: int | None = None,
        wrong_claim_cost: float = 0,
        max_cycles: int | None = 1_000,
        render_mode: str | None = None,
    ) -> None:
        allow_adjacent = flag("allow_adjacent", allow_adjacent)
        positions = whole("positions", positions, MIN_POSITIONS, MAX_POSITIONS)
        self._draws = not isinstance(players, Iterable) or isinstance(players, str)
        if isinstance(players, Iterable) and not self._draws:
            places = tuple(whole("a position in players", place) for place in players)
        else:
            count = whole("players", players, 1, 2)
            places = stepping.placeholder_positions(count, positions, allow_adjacent)
        self._setup = Setup(
            positions,
            whole("rings", rings),
            places,
            sportsmanship=flag("sportsmanship", sportsmanship),
            allow_adjacent=allow_adjacent,
            rotations=limit("rotations", rotations),
            missed_claim=one_of("missed_claim", missed_claim, MissedClaim),
        )
        self._wizard = None if wizard is None else WIZARDS[one_of("wizard", wizard, WIZARDS)]
        if self._wizard:
            if len(places) == 1:
                raise SetupError("a Wizard is the second of two players, and there is only one")
            check_size(self._setup)
        if not self._draws and self._fixed_ride().is_over:
            raise SetupError("this ride is over before any agent has a turn")
        self._wrong_claim_cost = number("wrong_claim_cost", wrong_claim_cost)
        self.max_cycles = limit("max_cycles", max_cycles)
        self.render_mode = rendering(render_mode)
        self.agents = []
        self._declare(len(places) - bool(self._wizard), size(positions), len(ACTIONS))
        self._rng = Random()
        self._ride: Ride | None = None

    @property
    def ride(self) -> Ride:
        """The engine's position, for the solver and the Wizards."""
        if self._ride is None:
            raise RuntimeError(NOT_STARTED)
        return self._ride

    def action_of(self, move: Move) -> int:
        """The action that takes or passes now, with a claim if that would be valid."""
        if move == Move.CLAIM:
            raise ValueError("a claim is part of a take or a pass, and no action by itself")
        if reason := self.ride.why_illegal(move):
            raise IllegalMoveError(reason)
        claims = self.ride.apply(move).claim_is_valid
        return ACTIONS.index((move, Move.CLAIM) if claims else (move,))

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        self._rng = rng = reseeded(self._rng, seed)
        ride = (
            stepping.draw_ride(self._setup, self._wizard, rng)
            if self._draws
            else self._fixed_ride()
        )
        self.agents = list(self.possible_agents)
        self._places = dict(zip(self.agents, ride.setup.players, strict=False))
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        # PettingZoo leaves this behind if an episode is dropped between two last steps.
        vars(self).pop("_skip_agent_selection", None)
        self._set_ride(ride)

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise RuntimeError(NOT_STARTED)
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        chosen = whole(f"{agent}'s action", action)
        self.infos[agent] = {"action": "made" if chosen in self._offers else "illegal"}
        self._cumulative_rewards[agent] = 0.0
        moved = stepping.apply_action(chosen, self._offers)
        ride = stepping.advance_to_agent(moved, self._wizard)
        for other, place in self._places.items():
            self.rewards[other] = float(payoff(ride.setup, place, ride.winner) * ride.prize)
        for claim in moved.claims[len(self.ride.claims) :]:
            self.infos[agent]["claim"] = claim.verdict.value
            if claim.verdict is not Verdict.VALID:
                self.rewards[agent] -= self._wrong_claim_cost
        self._accumulate_rewards()
        self._set_ride(ride)

    def observe(self, agent: str) -> Observation:
        features = seen_from(self.ride, self._places[agent])
        legal = self._offers if agent == self.agent_selection else ()
        return {"observation": features, "action_mask": mask_of(legal, len(ACTIONS))}

    def state(self) -> Features:
        """Nothing is hidden, so this is what the first player observes."""
        return seen_from(self.ride, self.ride.setup.players[0])

    def _fixed_ride(self) -> Ride:
        return stepping.advance_to_agent(Ride.start(self._setup), self._wizard)

    def _set_ride(self, ride: Ride) -> None:
        self._ride, self._offers = ride, {}
        if ride.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.agents[ride.setup.players.index(ride.position)]
            if self.max_cycles is not None and ride.rotation > self.max_cycles:
                self.truncations = dict.fromkeys(self.agents, True)
            else:
                self._offers = stepping.legal_actions(ride)
        self._show()

    def _text(self) -> str:
        ride = self.ride
        if ride.is_over:
            news = f"position {ride.winner} has the gold" if ride.winner else "nobody has the gold"
        else:
            news = f"rings left {ride.rings_remaining}, winning position {ride.winning_position}"
        names = [*self.possible_agents, *([self._wizard.name.title()] if self._wizard else [])]
        riders = dict(zip(ride.setup.players, names, strict=True))
        lines = [f"Rotation {ride.rotation}, {news}"]
        for place, held in enumerate(ride.rings_held, 1):
            mark = ">" if place == ride.position and not ride.is_over else " "
            lines.append(f"{mark}{place:>2}  {riders.get(place, 'Taker'):<9}  rings {held}")
        return "\n".join(lines)

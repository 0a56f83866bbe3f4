"""Fringers as a cooperative parallel environment."""

from collections.abc import Mapping
from random import Random
from typing import Any, SupportsIndex

from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils.conversions import parallel_to_aec

from ringtable.core.parsing.arguments import one_of, whole
from ringtable.core.rl.base import NOT_STARTED, BaseEnv, Features, Info, Observation, mask_of
from ringtable.core.rl.options import RENDER_MODES, flag, limit, number, rendering, reseeded
from ringtable.fringers.deals import MAX_PLAYERS, Deal
from ringtable.fringers.env.actions import (
    ACTIONS,
    TURN,
    WAIT,
    action_of,
    legal_actions,
    play_at_once,
)
from ringtable.fringers.env.clock import Clock, Minding
from ringtable.fringers.env.dealer import dealer, read_deal
from ringtable.fringers.env.features import EncodedRound, size
from ringtable.fringers.errors import IllegalMoveError
from ringtable.fringers.hourglass import MAX_TIME_RINGS, SAND_MS, default_time_rings
from ringtable.fringers.moves import Move
from ringtable.fringers.rings import COLOURS, format_hand
from ringtable.fringers.round import Round

_MOST_RINGS = MAX_PLAYERS * len(COLOURS) + 1
_SECONDS = 0.001, 3_600


class FringersEnv(BaseEnv, ParallelEnv[str, Observation, Any]):
    """Fringers: everybody acts at once, and all get the same reward. Action 0 is "wait".

    Without options: three players, Easy, a green card.
    See docs/reference/reinforcement-learning.md.
    """

    metadata: dict[str, Any] = {"name": "fringers_v0", "render_modes": RENDER_MODES}  # noqa: RUF012

    def __init__(
        self,
        *,
        players: int | None = None,
        level: str | None = None,
        colour: str | None = None,
        bling: bool | None = None,
        deal: Deal | Mapping[str, object] | str | None = None,
        hidden_cards: bool = False,
        depth: int = 8,
        hourglass: str = "automatic",
        time_rings: int | None = None,
        sand_seconds: float = SAND_MS / 1000,
        step_seconds: float = 1,
        move_cost: float = 0,
        progress_reward: float = 0,
        max_cycles: int | None = 1_000,
        render_mode: str | None = None,
    ) -> None:
        seats, self._deal = dealer(deal, players, level, colour, bling)
        self._hidden_cards = flag("hidden_cards", hidden_cards)
        self._depth = whole("depth", depth, 1, _MOST_RINGS)
        self._minding = one_of("hourglass", hourglass, Minding)
        self._time_rings = limit("time_rings", time_rings, MAX_TIME_RINGS)
        self._sand_ms = round(1000 * number("sand_seconds", sand_seconds, *_SECONDS))
        self._step_ms = round(1000 * number("step_seconds", step_seconds, *_SECONDS))
        self._move_cost = number("move_cost", move_cost)
        self._progress_reward = number("progress_reward", progress_reward)
        self.max_cycles = limit("max_cycles", max_cycles)
        self.render_mode = rendering(render_mode)
        self.agents = []
        self._declare(seats, size(seats, self._depth), ACTIONS)
        self._rng = Random()
        self._position: Round | None = None
        self._moves: list[Move] = []

    @property
    def position(self) -> Round:
        """The engine's position, for solvers and bots."""
        if self._position is None:
            raise RuntimeError(NOT_STARTED)
        return self._position

    @property
    def moves(self) -> tuple[Move, ...]:
        """The episode's moves, in the order in which they were made."""
        return tuple(self._moves)

    def action_of(self, move: Move) -> int:
        """The action by which the giver makes this move now."""
        if reason := self.position.why_illegal(move):
            raise IllegalMoveError(reason)
        return action_of(self.position, move)

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        """`options={"deal": ...}` plays that deal in this episode."""
        self._rng = reseeded(self._rng, seed)
        given = (options or {}).get("deal")
        deal = self._deal(self._rng) if given is None else read_deal(given)
        if deal.players != self.max_num_agents:
            raise ValueError(f"this deal is for {deal.players} players, not {self.max_num_agents}")
        # A stream of its own, so that later deals do not depend on how this one is played.
        self._order = Random(self._rng.getrandbits(64))
        time_rings = self._time_rings or default_time_rings(deal.players, bling=deal.bling)
        self._clock = Clock(self._minding, self._step_ms, self._sand_ms, time_rings)
        self._position, self._moves, self._steps = Round.start(deal), [], 0
        self._offers = legal_actions(self._position)
        self.agents = list(self.possible_agents)
        self._show()
        return self._observe(), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[
        dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]
    ]:
        """An agent that is left out waits, and so does one whose action is illegal."""
        agents, before = self.agents, self.position
        chosen = self._read(actions)
        turned = self._clock.offers_turn and TURN in chosen
        moves = [legal.get(action) for legal, action in zip(self._offers, chosen, strict=True)]
        after, made = play_at_once(before, [m for m in moves if m], self._order)
        infos = {
            agent: {"action": _action_result(action, move, made, turned=turned)}
            for agent, action, move in zip(agents, chosen, moves, strict=True)
        }
        self._position = after
        self._moves += made
        self._steps += 1
        if made:
            self._offers = legal_actions(after)
        if not after.won:
            self._clock.tick(turned=turned)
        lost = self._clock.has_run_out
        reward = after.won - lost - self._move_cost * len(made)
        if self._progress_reward:
            reward += self._progress_reward * (_settled(after) - _settled(before))
        over = after.won or lost
        cut = not over and self.max_cycles is not None and self._steps >= self.max_cycles
        if over or cut:
            self.agents = []
        self._show()
        each = dict.fromkeys
        return self._observe(), each(agents, reward), each(agents, over), each(agents, cut), infos

    def state(self) -> Features:
        """Laid out like an observation, in seat order and with every card shown."""
        return EncodedRound(self.position, self._clock.features, self._depth).whole()

    def _read(self, actions: Mapping[str, SupportsIndex]) -> list[int]:
        if not self.agents:
            raise RuntimeError(NOT_STARTED)
        if not isinstance(actions, Mapping):
            raise TypeError(f"actions must be a dict by agent, not {type(actions).__name__}")
        for agent in actions:
            if agent not in self.agents:
                raise ValueError(f"there is no agent {agent!r}; they are {', '.join(self.agents)}")
        return [whole(f"{agent}'s action", actions.get(agent, WAIT)) for agent in self.agents]

    def _observe(self) -> dict[str, Observation]:
        encoded = EncodedRound(self.position, self._clock.features, self._depth)
        always = (WAIT, TURN) if self._clock.offers_turn else (WAIT,)
        return {
            agent: {
                "observation": encoded.seen_from(seat, hidden_cards=self._hidden_cards),
                "action_mask": mask_of(
                    (*always, *self._offers[seat - 1]) if self.agents else (WAIT,), ACTIONS
                ),
            }
            for seat, agent in enumerate(self.possible_agents, 1)
        }

    def _text(self) -> str:
        position = self.position
        end = ": won" if position.won else ": lost" * self._clock.has_run_out
        lines = [f"Step {self._steps}, {position.deal.level}, {self._clock}{end}"]
        for seat, hand in enumerate(position.hands, 1):
            note = "" if seat in position.circle else "  finished"
            lines.append(
                f"{seat:>2}  {format_hand(hand):<20} card {position.deal.card(seat)}{note}"
            )
        return "\n".join(lines)


def in_turns(**options: Any) -> AECEnv[str, Observation, Any]:
    """For turn-based libraries. A step is played once all have chosen."""
    return parallel_to_aec(FringersEnv(**options))


def _action_result(action: int, move: Move | None, made: list[Move], *, turned: bool) -> str:
    if move:
        return "made" if move in made else "blocked"
    if action == TURN and turned:
        return "made"
    return "wait" if action == WAIT else "illegal"


def _settled(position: Round) -> int:
    return sum(sum(position.settled(seat)) for seat in range(1, position.deal.players + 1))

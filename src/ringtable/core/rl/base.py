"""What the two environments share: agents' names, spaces and rendering."""

from collections.abc import Iterable
from typing import Any, TypeAlias
from warnings import warn

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from numpy.typing import NDArray

Features: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
Observation: TypeAlias = dict[str, NDArray[Any]]
Info: TypeAlias = dict[str, Any]

NOT_STARTED = "no episode is under way; call reset() first"


class BaseEnv:
    possible_agents: list[str]
    render_mode: str | None

    def _declare(self, agents: int, features: int, actions: int) -> None:
        """Each agent has spaces of its own, so that each can be seeded."""
        self.possible_agents = [f"player_{number}" for number in range(1, agents + 1)]
        self.state_space = Box(0, 1, (features,), np.float32)
        self.observation_spaces: dict[str, Space[Any]] = {
            agent: Dict(
                observation=Box(0, 1, (features,), np.float32),
                action_mask=Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces: dict[str, Space[Any]] = {
            agent: Discrete(actions) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def render(self) -> str | None:
        """The position as text: returned in the mode "ansi", printed in the mode "human"."""
        if self.render_mode == "ansi":
            return self._text()
        if self.render_mode is None:
            warn('render() needs render_mode="ansi" or "human"', stacklevel=2)
        self._show()
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _show(self) -> None:
        if self.render_mode == "human":
            print(self._text(), end="\n\n")

    def _text(self) -> str:
        raise NotImplementedError


def mask_of(legal: Iterable[int], actions: int) -> Mask:
    mask = np.zeros(actions, np.int8)
    mask[list(legal)] = 1
    return mask

"""The stages, and what a puzzle must be like to stand in one.

The criteria speak only of the lengths of wins, so no search's tie-breaking or speed changes them.
"""

from typing import NamedTuple

from ringtable.fringers import CardColour, Deal, Level, Round
from scripts.puzzle_path import ideas
from scripts.puzzle_path.search import KindOfPass, can_win


class Stage(NamedTuple):
    name: str
    level: Level
    colour: CardColour
    pars: tuple[int, ...]
    """One puzzle for each."""
    needs: tuple[KindOfPass, ...] = ()
    """Every win at par makes a pass of each of these kinds."""
    not_yet: tuple[KindOfPass, ...] = ()
    """Some win at par makes none of these, which later stages teach."""
    hands: tuple[int, ...] = (3,) * 6
    """For each puzzle."""
    bling: bool = False

    def is_taught_by(self, deal: Deal, par: int) -> bool:
        start = Round.start(deal)
        return (
            len(start.circle) == deal.players
            and not any(can_win(start, par, without=[kind]) for kind in self.needs)
            and can_win(start, par, without=self.not_yet)
        )


_EASY, _MEDIUM, _DIFFICULT = Level
_GREEN, _YELLOW, _RED = CardColour

STAGES = (
    Stage(
        "relay", _EASY, _GREEN, (2, 3, 4, 5, 6, 7),
        needs=(ideas.relays,), not_yet=(ideas.gives_the_only_one, ideas.clears_its_own_finger),
    ),
    Stage(
        "lap", _EASY, _GREEN, (3, 4, 5, 6, 7, 8),
        needs=(ideas.gives_the_only_one,), not_yet=(ideas.clears_its_own_finger,),
    ),
    Stage("buried", _EASY, _GREEN, (4, 5, 6, 7, 8, 9), needs=(ideas.clears_its_own_finger,)),
    Stage("stacks", _EASY, _YELLOW, (4, 5, 6, 7, 9, 10), needs=(ideas.reorders_a_stack,)),
    Stage("cards", _MEDIUM, _YELLOW, (3, 5, 7, 8, 9, 11), needs=(ideas.reads_another_card,)),
    Stage(
        "crosses", _MEDIUM, _RED, (4, 5, 6, 7, 8, 10),
        needs=(ideas.clears_a_cross, ideas.waits_on_top),
    ),
    Stage("towers", _DIFFICULT, _GREEN, (3, 5, 7, 9, 11, 12), needs=(ideas.raises_a_tower,)),
    Stage(
        "leaving", _MEDIUM, _GREEN, (3, 5, 7, 8, 9, 11),
        needs=(ideas.skips_a_hand,), hands=(4, 4, 4, 4, 5, 5),
    ),
    Stage(
        "glitter", _MEDIUM, _YELLOW, (2, 4, 5, 6, 7, 9), needs=(ideas.goes_backwards,), bling=True
    ),
    Stage(
        "finale", _DIFFICULT, _RED, (6, 7, 8, 9, 10, 12),
        needs=(ideas.raises_a_tower, ideas.skips_a_hand, ideas.goes_backwards),
        hands=(4,) * 6, bling=True,
    ),
)  # fmt: skip

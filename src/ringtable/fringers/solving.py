"""The public `solve`: checks its arguments, and adds a time limit to `solver.solve`.

It is apart from `solver/` because it is the only module of the rules that may read a clock.
"""

from time import monotonic

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.arguments import check_type, whole
from ringtable.fringers import solver
from ringtable.fringers.deals import Deal
from ringtable.fringers.round import Round


def solve(
    position: Deal | Round, *, seconds: float | None = None, nodes: int | None = None
) -> solver.Solution:
    """Find a win, and shorten it until it is proved best or a limit is reached.

    `seconds` limits the search by the clock, and `nodes` by work, which gives the same result on
    every machine. With neither it is 20,000 nodes. The first win is found whatever the limit.
    """
    check_type("position", position, Deal, Round)
    if isinstance(position, Deal):
        position = Round.start(position)
    if nodes is not None:
        nodes = whole("nodes", nodes, least=0)
    if seconds is None:
        return solver.solve(position, nodes=solver.DEFAULT_NODES if nodes is None else nodes)
    check_type("seconds", seconds, float, int)
    if not seconds >= 0:
        raise MalformedError(f"seconds must be at least 0, not {seconds}")
    deadline = monotonic() + seconds
    return solver.solve(position, nodes=nodes, should_stop=lambda: monotonic() >= deadline)

"""What workers find out about a round's deal, as events for its log."""

from ringtable.fringers import Deal, Round
from ringtable.fringers.solver import DEFAULT_NODES, solve
from ringtable.fringers.table.messages import DealRehearsed, ParFound
from ringtable.fringers.tension import REHEARSALS, rehearse

HURRIED_PAR_NODES = 500
HURRIED_REHEARSALS = 4


def rehearse_deal(deal: Deal, hurried: bool) -> DealRehearsed:
    return DealRehearsed(*rehearse(deal, HURRIED_REHEARSALS if hurried else REHEARSALS))


def find_par(deal: Deal, hurried: bool) -> ParFound:
    solution = solve(Round.start(deal), nodes=HURRIED_PAR_NODES if hurried else DEFAULT_NODES)
    return ParFound(len(solution.moves), solution.lower_bound)

import pytest

from ringtable.core.refusals import RefusalError
from ringtable.fringers import CardColour, Level
from ringtable.fringers.studies.position import WrittenGame, keep_legal_moves
from ringtable.fringers.studies.puzzles import (
    PuzzleRequest,
    SolveRequest,
    deal_puzzle,
    find_hint,
    find_solution,
)


def puzzle(players, bling=False):
    return deal_puzzle(PuzzleRequest(players, Level.MEDIUM, CardColour.RED, bling, seed=1))


def move_of(hint):
    target = f"{hint.receiver}.{hint.target}" if hint.receiver else "timer"
    return f"{hint.giver}.{hint.finger}>{target}"


@pytest.mark.parametrize(("players", "bling"), [(3, False), (3, True), (7, True)])
def test_following_hints_wins_within_par(monkeypatch, players, bling):
    # With so little search, only the known way can keep the hints on par.
    monkeypatch.setattr("ringtable.fringers.studies.puzzles.THOROUGH_NODES", 0)
    played = puzzle(players, bling)
    way = par = find_solution(SolveRequest(played))
    for _ in par.moves:
        answer = find_hint(SolveRequest(played, (way.moves,)))
        played, way = played.with_moves((*played.moves, move_of(answer.hint))), answer.way
        if played.final_position().won:
            break
    with pytest.raises(RefusalError, match="round-over"):
        find_hint(SolveRequest(played))


def test_after_an_undo_the_hint_forgets_the_detour():
    start = puzzle(3)
    par = find_solution(SolveRequest(start))
    slips = (start.with_moves((str(move),)) for move in start.final_position().legal_moves())
    ways = (find_hint(SolveRequest(slip, (par.moves,))).way for slip in slips)
    detour = next(way for way in ways if len(way.moves) > len(par.moves))
    again = find_hint(SolveRequest(start, (detour.moves,))).way
    assert (len(again.moves), again.proved) == (len(par.moves), True)


def test_a_known_way_that_does_not_win_is_ignored():
    start = puzzle(3)
    assert find_solution(SolveRequest(start, (("1.1>1.1",), ()))) == find_solution(
        SolveRequest(start)
    )


def test_moves_that_the_server_never_judged_are_kept_where_they_are_legal():
    hands = ("R/Y/T/P/KR", "R/Y/T/P/K", "-/Y/T/P/K")
    same_colour, no_such_hand, after_the_win = "1.5>2.1", "9.1>1.1", "1.1>2.2"
    moves = (same_colour, "1.5>2.2", no_such_hand, "?", "2.2>3.1", after_the_win)
    kept = keep_legal_moves(WrittenGame(Level.EASY, hands, ("R/Y/T/P/K",), moves))
    assert kept.moves == ("1.5>2.2", "2.2>3.1")
    with pytest.raises(RefusalError, match="malformed"):
        keep_legal_moves(WrittenGame(Level.EASY, hands[:2], ("R/Y/T/P/K",), moves))

from random import Random

import pytest

from ringtable.fringers import CardColour, Game, Level, Round, deal, parse_move
from ringtable.fringers.review import review
from ringtable.fringers.solver import solve
from tests.fringers.diagrams import dealt


def sloppy_game(players, slips, *, bling=False, seed=0):
    """Random moves, and then the solver's way to the end."""
    rng = Random(seed)
    start = Round.start(deal(players, Level.MEDIUM, CardColour.RED, bling=bling, rng=rng))
    position, moves = start, []
    for _ in range(slips):
        moves.append(rng.choice(position.legal_moves()))
        position = position.apply(moves[-1])
    return Game(start.deal, (*moves, *solve(position, nodes=500).moves))


def test_a_ring_on_the_wrong_finger_costs_a_lap():
    moves = tuple(map(parse_move, ["2.5>3.5", "1.1>2.2", "2.2>3.2", "3.2>1.2", "1.2>2.1"]))
    found = review(Game(dealt("RR/Y/T/P/K  -/Y/T/P/KK  R/Y/T/P/-"), moves))
    assert found == (2, True, ((2, 2, 3, True, (parse_move("1.1>2.1"),)),))


@pytest.mark.parametrize("made", [0, 7, None])
def test_best_play_has_no_mistake_however_far_it_got(made):
    game = sloppy_game(3, 0)
    assert review(Game(game.deal, game.moves[:made])) == (len(game.moves), True, ())


@pytest.mark.parametrize("seed", range(3))
def test_proved_costs_are_those_that_solving_every_position_gives(seed):
    game = sloppy_game(3, 6, seed=seed)
    start = Round.start(game.deal)
    best = [solve(start.play(game.moves[:made])) for made in range(len(game.moves) + 1)]
    assert all(solution.optimal for solution in best)
    costs = {n: len(best[n].moves) + 1 - len(best[n - 1].moves) for n in range(1, len(best))}
    expected = [(number, number, cost, True) for number, cost in costs.items() if cost]
    assert expected
    assert [mistake[:4] for mistake in review(game).mistakes] == expected


def test_a_long_game_of_ten_takes_few_searches_and_claims_no_proof(monkeypatch):
    game = sloppy_game(10, 300, bling=True)
    searches = []

    def counted(position, *, nodes, known):
        searches.append(position)
        return solve(position, nodes=nodes // 20, known=known)

    monkeypatch.setattr("ringtable.fringers.review.solve", counted)
    par, proved, mistakes = review(game)
    assert len(searches) == 22
    assert not proved
    assert not mistakes[0].proved
    assert par + sum(mistake.cost for mistake in mistakes) == len(game.moves)
    total = par
    for first, _, cost, _, better in mistakes:
        win = (*game.moves[: first - 1], *better)
        assert (Round.start(game.deal).play(win).won, len(win)) == (True, total)
        total += cost

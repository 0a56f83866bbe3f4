"""Values of the public classes. tests/data/pickles-1 holds them as the first release saved them."""

from ringtable import carousel, fringers


def caught(action):
    try:
        action()
    except ValueError as error:
        return error
    raise AssertionError("nothing was raised")


def library_values():
    deal = fringers.Deal.parse("easy", "-/R/K/RP/YP T/YR/-/PT/- -/KK/-/Y/T", "T/K/P/R/Y")
    position = fringers.Round.start(deal).play("1.2>2.3")
    position.legal_moves()
    setup = carousel.Setup(5, 18, (1, 3))
    ride = carousel.Ride.start(setup).play("TP")
    return {
        "round": position,
        "game": fringers.read_games(str(fringers.to_document(deal, "1.2>2.3")).replace("'", '"')),
        "verdict": fringers.judge(deal, "1.1>2.1"),
        "solution": fringers.Solution((fringers.ToTimer(1, 2),), 1, True),
        "hint": fringers.Hint(fringers.Pass(1, 2, 2, 3), fringers.HintReason.FITS),
        "playthrough": fringers.Playthrough(deal, (), (), False, 0),
        "skill": fringers.Skill.EXPERT,
        "ride": ride,
        "claim": carousel.Claim(1, 2, 3, carousel.Verdict.VALID),
        "ride solution": carousel.solve(ride),
        "ride hint": carousel.hint(carousel.Ride.start(setup)),
        "ride playthrough": carousel.simulate(setup),
    }


def library_errors():
    position = library_values()["round"]
    return [
        caught(lambda: fringers.parse_move("?")),
        caught(lambda: position.apply("1.1>2.1")),
        caught(lambda: carousel.Setup(1, 18)),
    ]


def started_environments():
    from ringtable import envs

    made = [
        envs.fringers_parallel_env(players=3, level="medium"),
        envs.fringers_parallel_env(deal=library_values()["round"].deal),
        envs.carousel_env(positions=5, rings=18),
    ]
    for env in made:
        env.reset(seed=1)
    return made

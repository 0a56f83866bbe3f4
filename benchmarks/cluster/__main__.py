"""Nodes against their targets. With `cost` or `faults` as its argument, only that half."""

import sys
from random import Random
from statistics import median

import uvloop

from benchmarks.cluster import cost
from benchmarks.cluster.faults import Fault, suffer
from benchmarks.cluster.postgres import Postgres, postgres
from benchmarks.load.runs import prepare_for_many_clients
from benchmarks.report import Row, print_rows

TABLES_A_GAME = 5
FAULTS: dict[Fault, tuple[int, str, float | None]] = {
    "kill": (200, "SIGKILLs", 5),
    "freeze": (20, "freezes", 15),
    "upgrade": (20, "SIGTERMs", 2),
    "crash": (10, "crashes of PostgreSQL, from its return", None),
}
"""How many, their name, and the seconds that each may take."""


def faults(database: Postgres) -> list[Row]:
    rng = Random(1)
    order = [fault for fault, (count, _, _) in FAULTS.items() for _ in range(count)]
    rng.shuffle(order)
    outcome = uvloop.run(suffer(database, order, TABLES_A_GAME, rng))
    rows = []
    for fault, (count, name, most) in FAULTS.items():
        longest = max(seconds := outcome.seconds[fault])
        row = Row(f"{count} {name}: median; longest", f"{median(seconds):.1f}; {longest:.1f} s")
        rows.append(row._replace(target=f"at most {most} s", met=longest <= most) if most else row)
    return rows + outcome.audit.rows()


def main() -> None:
    halves = sys.argv[1:] or ["cost", "faults"]
    prepare_for_many_clients()
    with postgres() as database:
        if "cost" in halves:
            parts = (cost.against_sqlite, cost.more_nodes, cost.a_full_node)
            print_rows("CPU a move", (row for part in parts for row in uvloop.run(part(database))))
        if "faults" in halves:
            print_rows("Faults among three nodes", faults(database))


if __name__ == "__main__":
    main()

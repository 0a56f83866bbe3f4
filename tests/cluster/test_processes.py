"""What only nodes in processes of their own can show."""

import subprocess
import sys
from random import Random

import pytest

from benchmarks.cluster.faults import suffer
from benchmarks.cluster.postgres import PASSWORD, postgres, query

pytestmark = [pytest.mark.anyio, pytest.mark.postgres]


async def test_through_every_kind_of_fault_no_confirmed_move_is_lost_or_doubled(capfd):
    with postgres() as own:
        outcome = await suffer(own, ["kill", "freeze", "upgrade", "crash"], 2, Random(1))
    assert (outcome.audit.confirmed > 20, outcome.audit[1:]) == (True, (0, 0, 0))
    log = capfd.readouterr().err
    assert "The database is back" in log
    assert (PASSWORD in log, "Traceback" in log) == (False, False)


async def test_a_node_refuses_a_newer_schema(database):
    for statement in "SCHEMA ringtable", "TABLE ringtable.format AS SELECT 99 AS number":
        await query(database, f"CREATE {statement}")
    options = ["--host", "127.0.0.1", "--port", "0", "--database", database]
    command = [sys.executable, "-m", "ringtable", *options]
    node = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)  # noqa: ASYNC221
    (message,) = node.stderr.splitlines()
    assert (node.returncode, "has format 99" in message, PASSWORD in message) == (2, True, False)

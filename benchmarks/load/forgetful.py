"""The real server, but idle tables and their garbage leave memory in a second, not minutes."""

from ringtable.cli import main
from ringtable.live import live_log
from ringtable.server import garbage

if __name__ == "__main__":
    live_log.IDLE_MS = 1_000
    garbage.FULL_SECONDS = 1
    main()

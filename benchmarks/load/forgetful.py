"""The real server, but a table that nobody looks at leaves memory in a second, not in minutes."""

from ringtable.cli import main
from ringtable.live import live_log

if __name__ == "__main__":
    live_log.IDLE_MS = 1_000
    main()

"""Every limit of the server. docs/host/hosting.md lists them; ten classes of 35 must meet none."""

from typing import NamedTuple


class Rate(NamedTuple):
    """So many at once, and then one more every so often."""

    burst: int
    every_ms: int


# A message
MAX_MESSAGE_BYTES = 8_192
MAX_FRAME_BYTES = 65_536
"""Up to here a message that is too big is still read, so that it can be refused under its id."""
UPLOAD_SECONDS = 300
MAX_NAME_LENGTH = 20

# A socket
HELLO_SECONDS = 10
MESSAGES = Rate(300, 20)
MESSAGES_TOO_FAST = Rate(300, 1_000)
"""How many may be refused for their pace before the socket is closed."""

# A table
MAX_MEMBERS = 60
MAX_SOCKETS_A_MEMBER = 10
MAX_ONLOOKERS = 100
"""Sockets of those who have not joined, such as big screens."""
MAX_SEAT_REQUESTS = 10
SEAT_REQUESTS = Rate(20, 3_000)
MAX_MOVES = 2_000
"""Of a round, and so of a replay or a puzzle."""
MAX_ENTRIES_TO_START = 40_000
MAX_ENTRIES = 50_000

# A gathering. It also has a table's limits on members, sockets and entries.
MAX_GATHERING_NAME_LENGTH = 40
"""Of a class, and of a name on its roster, which may need a surname to tell namesakes apart."""
MAX_ROSTER_BYTES = 65_536
MAX_DEVICES_A_MEMBER = 10
MAX_CHILDREN_A_DEVICE = 2
MAX_ACTIVITIES = 500
MAX_OPEN_HOMEWORK = 5
MAX_TRIES = 20
"""That are stored, of one child at one task."""
MAX_TEAMS = 10
SIGN_INS = Rate(500, 1_000)
WRONG_CARDS = Rate(100, 5_000)
GATHERING_DAYS = 180
"""After its last change, a gathering is removed."""

# An address
MAX_SOCKETS_AN_ADDRESS = 1_000
"""A child who rides has two."""
REQUESTS = Rate(3_000, 10)
NEW_TABLES = Rate(1_000, 20_000)
WRONG_CODES = Rate(200, 10_000)
MAX_ADDRESSES = 20_000
"""How many each rate remembers."""

# The solver
MAX_WAITING_SEARCHES = 2_000
MAX_SEARCHES_AN_ADDRESS = 1_000
BYTES_A_SEARCH = 65_536
"""A large question counts as one more search for every so many bytes that it holds."""
SEARCH_MS = 120_000
UNWANTED_SEARCH_MS = 1_000
"""How long a search runs on once nobody waits for it."""
MAX_CACHED_BYTES = 16_777_216

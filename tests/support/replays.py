"""The stored sample of a replay file, which every later version has to read."""

import json

from tests.support.paths import SAMPLES

SAMPLE_FILE = SAMPLES / "replay-1.json"
SAMPLE = json.loads(SAMPLE_FILE.read_bytes())

"""The stored sample of a replay file, which every later version has to read."""

import json
from pathlib import Path

SAMPLE_FILE = Path(__file__).parents[1] / "data" / "replay-1.json"
SAMPLE = json.loads(SAMPLE_FILE.read_bytes())

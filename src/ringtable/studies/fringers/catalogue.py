"""The studies of Fringers, by name."""

from ringtable.studies.fringers.position import Played, Position, show_position
from ringtable.studies.study import Study

FRINGERS_STUDIES = {
    "position": Study(Played, Position, show_position),
}

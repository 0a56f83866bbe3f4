"""The studies of Fringers, by name."""

from ringtable.fringers.studies import puzzles, replay_viewer, table_setup
from ringtable.fringers.studies.box import next_box_round
from ringtable.fringers.studies.position import keep_legal_moves, show_position
from ringtable.fringers.studies.timeline import build_timeline
from ringtable.studies.files import MAX_QUESTION_BYTES
from ringtable.studies.study import Study

STUDIES = {
    "box": Study.of(next_box_round),
    "position": Study.of(show_position),
    "legal-moves": Study.of(keep_legal_moves),
    "puzzle": Study.of(puzzles.deal_puzzle),
    "daily": Study.of(puzzles.puzzle_of_the_day, searches=True),
    "way": Study.of(puzzles.find_solution, searches=True),
    "hint": Study.of(puzzles.find_hint, searches=True),
    "replay": Study.of(replay_viewer.open_replay, searches=True, max_bytes=MAX_QUESTION_BYTES),
    "film": Study.of(build_timeline, searches=True),
    "cards": Study.of(table_setup.card_colours),
    "link": Study.of(table_setup.write_link),
    "set-up": Study.of(table_setup.read_link),
    "first-look": Study.of(replay_viewer.take_first_look, searches=True),
    "review": Study.of(replay_viewer.review_game, searches=True, is_long=True),
}

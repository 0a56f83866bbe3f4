"""The studies of Fringers, by name."""

from ringtable.fringers.studies import puzzles, replay_viewer, table_setup
from ringtable.fringers.studies.box import BoxGame, BoxRound, next_box_round
from ringtable.fringers.studies.position import (
    PositionView,
    WrittenGame,
    keep_legal_moves,
    show_position,
)
from ringtable.fringers.studies.timeline import Timeline, TimelineRequest, build_timeline
from ringtable.studies.files import MAX_QUESTION_BYTES
from ringtable.studies.study import Study

STUDIES = {
    "box": Study(BoxGame, BoxRound, next_box_round),
    "position": Study(WrittenGame, PositionView, show_position),
    "legal-moves": Study(WrittenGame, WrittenGame, keep_legal_moves),
    "puzzle": Study(puzzles.PuzzleRequest, WrittenGame, puzzles.deal_puzzle),
    "daily": Study(
        puzzles.DailyPuzzleRequest,
        puzzles.DailyPuzzleView,
        puzzles.puzzle_of_the_day,
        searches=True,
    ),
    "way": Study(
        puzzles.SolveRequest, puzzles.WrittenSolution, puzzles.find_solution, searches=True
    ),
    "hint": Study(puzzles.SolveRequest, puzzles.HintWithSolution, puzzles.find_hint, searches=True),
    "replay": Study(
        replay_viewer.ReplayFile,
        replay_viewer.OpenedReplay,
        replay_viewer.open_replay,
        searches=True,
        max_bytes=MAX_QUESTION_BYTES,
    ),
    "film": Study(TimelineRequest, Timeline, build_timeline, searches=True),
    "cards": Study(table_setup.WrittenCards, table_setup.CardColours, table_setup.card_colours),
    "link": Study(table_setup.LinkRequest, table_setup.SetupLink, table_setup.write_link),
    "set-up": Study(table_setup.SetupLink, table_setup.LinkedSetup, table_setup.read_link),
    "review": Study(
        WrittenGame, replay_viewer.ReviewView, replay_viewer.review_game, searches=True
    ),
}

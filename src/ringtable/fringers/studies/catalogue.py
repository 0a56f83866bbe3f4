"""The studies of Fringers, by name."""

from ringtable.fringers.studies import puzzles, replays, set_ups
from ringtable.fringers.studies.box import BoxGame, BoxRound, next_box_round
from ringtable.fringers.studies.film import Film, Line, film_line
from ringtable.fringers.studies.position import Played, Position, keep_legal_moves, show_position
from ringtable.studies.files import MAX_QUESTION_BYTES
from ringtable.studies.study import Study

STUDIES = {
    "box": Study(BoxGame, BoxRound, next_box_round),
    "position": Study(Played, Position, show_position),
    "legal-moves": Study(Played, Played, keep_legal_moves),
    "puzzle": Study(puzzles.PuzzleWish, Played, puzzles.deal_puzzle),
    "daily": Study(puzzles.PuzzleDay, puzzles.DayPuzzle, puzzles.puzzle_of_the_day, searches=True),
    "way": Study(puzzles.Unsolved, puzzles.Way, puzzles.find_way, searches=True),
    "hint": Study(puzzles.Unsolved, puzzles.HintedWay, puzzles.find_hint, searches=True),
    "replay": Study(
        replays.ReplayFile,
        replays.OpenedReplay,
        replays.open_replay,
        searches=True,
        max_bytes=MAX_QUESTION_BYTES,
    ),
    "film": Study(Line, Film, film_line, searches=True),
    "cards": Study(set_ups.WrittenCards, set_ups.CardColours, set_ups.judge_cards),
    "link": Study(set_ups.SetUp, set_ups.SetUpLink, set_ups.write_link),
    "set-up": Study(set_ups.SetUpLink, set_ups.LinkedSetUp, set_ups.read_link),
    "review": Study(Played, replays.ReviewView, replays.review_game, searches=True),
}

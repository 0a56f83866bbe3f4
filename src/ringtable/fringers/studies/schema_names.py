"""The released name in `api/schema` of each class that has another name in the code."""

from ringtable.fringers import HintReason, replay_file
from ringtable.fringers.studies import position, puzzles, replay_viewer, table_setup, timeline
from ringtable.fringers.table import difficulty, options

SCHEMA_NAMES: dict[type, str] = {
    HintReason: "ringtable.fringers.bots.hints.HintReason",
    replay_file.Outcome: "ringtable.fringers.replays.Outcome",
    difficulty.HarderRoundOffer: "Offer",
    options.ResultToBeat: "Feat",
    position.PositionView: "Position",
    position.WrittenGame: "Played",
    puzzles.DailyPuzzleRequest: "PuzzleDay",
    puzzles.DailyPuzzleView: "DayPuzzle",
    puzzles.HintWithSolution: "HintedWay",
    puzzles.PuzzleRequest: "PuzzleWish",
    puzzles.SolveRequest: "Unsolved",
    puzzles.WrittenSolution: "Way",
    replay_viewer.MistakeView: "SetbackView",
    table_setup.LinkRequest: "SetUp",
    table_setup.LinkedSetup: "LinkedSetUp",
    table_setup.SetupLink: "SetUpLink",
    timeline.Timeline: "Film",
    timeline.TimelineRequest: "Line",
    timeline.TimelineStep: "Frame",
}

"""The released name in `api/schema` of each class that has another name in the code."""

from ringtable.carousel import HintReason, Outcome, analysis
from ringtable.carousel.studies import curriculum, explorer, lesson, questions, review, ringmaster
from ringtable.carousel.studies.timeline import RideTimeline, RideTimelineStep, WrittenRide
from ringtable.carousel.table import messages

SCHEMA_NAMES: dict[type, str] = {
    HintReason: "ringtable.carousel.hints.HintReason",
    Outcome: "ringtable.carousel.solver.Outcome",
    analysis.PlayerAnalysis: "Outlook",
    curriculum.CurriculumRequest: "PathWish",
    curriculum.CurriculumView: "PuzzlePath",
    curriculum.MarkRequest: "PathAnswer",
    curriculum.MarkedAnswer: "PathMark",
    curriculum.PuzzleView: "PathPuzzle",
    curriculum.StageView: "PathStage",
    explorer.BestPlay: "RideLine",
    explorer.BestPlayRequest: "LineWanted",
    explorer.EvaluatedMove: "MadeMove",
    explorer.MoveValue: "MoveWorth",
    explorer.RideValues: "RideWorth",
    explorer.SolveRideRequest: "WaysWanted",
    lesson.LessonRequest: "LessonWish",
    lesson.RingCountRequest: "Counted",
    messages.GoldScore: "TallyLine",
    questions.EvidenceRequest: "AnswerWanted",
    questions.QuestionsRequest: "QuestionsWanted",
    review.RideMistake: "RideSlip",
    review.RiderResult: "RideStory",
    ringmaster.FairRideRequest: "FairWish",
    ringmaster.PeekRequest: "PeekWish",
    ringmaster.ProspectsRequest: "RidePlan",
    RideTimeline: "RideFilm",
    RideTimelineStep: "RideFrame",
    WrittenRide: "Ridden",
}

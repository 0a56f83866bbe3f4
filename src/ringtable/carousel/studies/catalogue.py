"""The studies of the Ring Game, by name."""

from ringtable.carousel.studies import (
    curriculum,
    explorer,
    lesson,
    questions,
    review,
    ringmaster,
    saved_stars,
    winners,
)
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.timeline import RideTimeline, WrittenRide, build_timeline
from ringtable.carousel.table.messages import CarouselOptions
from ringtable.studies.files import MAX_QUESTION_BYTES
from ringtable.studies.progress_file import ProgressFile
from ringtable.studies.study import Study

STUDIES = {
    "ride": Study(WrittenRide, RideTimeline, build_timeline),
    "review": Study(WrittenRide, review.RideReview, review.review_ride),
    "solve": Study(
        explorer.SolveRideRequest, explorer.SolvedRide, explorer.solve_ride, searches=True
    ),
    "line": Study(explorer.BestPlayRequest, explorer.BestPlay, explorer.best_play),
    "moves": Study(WrittenRide, explorer.RideValues, explorer.evaluate_moves),
    "map": Study(RideSetup, winners.WinnerMap, winners.map_winners, searches=True),
    "questions": Study(
        questions.QuestionsRequest, questions.QuestionRides, questions.list_questions
    ),
    "answer": Study(
        questions.EvidenceRequest, questions.Evidence, questions.answer_question, searches=True
    ),
    "prospects": Study(
        ringmaster.ProspectsRequest, ringmaster.Prospects, ringmaster.prospects, searches=True
    ),
    "fair-ride": Study(
        ringmaster.FairRideRequest, CarouselOptions, ringmaster.fair_ride, searches=True
    ),
    "peek": Study(ringmaster.PeekRequest, ringmaster.Peek, ringmaster.peek, searches=True),
    "path": Study(
        curriculum.CurriculumRequest,
        curriculum.CurriculumView,
        curriculum.show_curriculum,
        searches=True,
    ),
    "mark": Study(
        curriculum.MarkRequest, curriculum.MarkedAnswer, curriculum.mark_answer, searches=True
    ),
    "progress": Study(
        ProgressFile,
        saved_stars.OpenedProgress,
        saved_stars.open_progress,
        searches=True,
        max_bytes=MAX_QUESTION_BYTES,
    ),
    "lesson": Study(lesson.LessonRequest, lesson.Lesson, lesson.plan_lesson),
    "count": Study(lesson.RingCountRequest, lesson.RingCount, lesson.count_rings),
}

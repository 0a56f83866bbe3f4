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
from ringtable.carousel.studies.film import Ridden, RideFilm, film_ride
from ringtable.carousel.studies.setups import RideSetup
from ringtable.carousel.table.messages import CarouselOptions
from ringtable.studies.files import MAX_QUESTION_BYTES
from ringtable.studies.progress_file import ProgressFile
from ringtable.studies.study import Study

STUDIES = {
    "ride": Study(Ridden, RideFilm, film_ride),
    "review": Study(Ridden, review.RideReview, review.review_ride),
    "solve": Study(explorer.WaysWanted, explorer.SolvedRide, explorer.solve_ride, searches=True),
    "line": Study(explorer.LineWanted, explorer.RideLine, explorer.play_out),
    "moves": Study(Ridden, explorer.RideWorth, explorer.weigh_moves),
    "map": Study(RideSetup, winners.WinnerMap, winners.map_winners, searches=True),
    "questions": Study(
        questions.QuestionsWanted, questions.QuestionRides, questions.list_questions
    ),
    "answer": Study(
        questions.AnswerWanted, questions.Evidence, questions.answer_question, searches=True
    ),
    "prospects": Study(
        ringmaster.RidePlan, ringmaster.Prospects, ringmaster.prospects, searches=True
    ),
    "fair-ride": Study(ringmaster.FairWish, CarouselOptions, ringmaster.fair_ride, searches=True),
    "peek": Study(ringmaster.PeekWish, ringmaster.Peek, ringmaster.peek, searches=True),
    "path": Study(curriculum.PathWish, curriculum.PuzzlePath, curriculum.show_path, searches=True),
    "mark": Study(
        curriculum.PathAnswer, curriculum.PathMark, curriculum.mark_answer, searches=True
    ),
    "progress": Study(
        ProgressFile,
        saved_stars.OpenedProgress,
        saved_stars.open_progress,
        searches=True,
        max_bytes=MAX_QUESTION_BYTES,
    ),
    "lesson": Study(lesson.LessonWish, lesson.Lesson, lesson.plan_lesson),
    "count": Study(lesson.Counted, lesson.RingCount, lesson.count_rings),
}

"""The studies of the Ring Game, by name."""

from ringtable.carousel.studies import curriculum, explorer, lesson, questions, review, ringmaster
from ringtable.carousel.studies.saved_stars import open_progress
from ringtable.carousel.studies.timeline import build_timeline
from ringtable.carousel.studies.winners import map_winners
from ringtable.studies.files import MAX_QUESTION_BYTES
from ringtable.studies.study import Study

STUDIES = {
    "ride": Study.of(build_timeline),
    "review": Study.of(review.review_ride),
    "solve": Study.of(explorer.solve_ride, searches=True),
    "line": Study.of(explorer.best_play),
    "moves": Study.of(explorer.evaluate_moves),
    "map": Study.of(map_winners, searches=True),
    "questions": Study.of(questions.list_questions),
    "answer": Study.of(questions.answer_question, searches=True),
    "prospects": Study.of(ringmaster.prospects, searches=True),
    "fair-ride": Study.of(ringmaster.fair_ride, searches=True),
    "peek": Study.of(ringmaster.peek, searches=True),
    "path": Study.of(curriculum.show_curriculum, searches=True),
    "daily": Study.of(curriculum.show_daily_ride),
    "mark": Study.of(curriculum.mark_answer, searches=True),
    "progress": Study.of(open_progress, searches=True, max_bytes=MAX_QUESTION_BYTES),
    "lesson": Study.of(lesson.plan_lesson),
    "count": Study.of(lesson.count_rings),
}

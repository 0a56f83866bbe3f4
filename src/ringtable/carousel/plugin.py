"""The `Plugin` through which the platform uses the Ring Game."""

from typing import TYPE_CHECKING

from ringtable.carousel import Reason, setup
from ringtable.carousel.classwork import ready_lesson, work
from ringtable.carousel.curriculum.misconceptions import Misconception
from ringtable.carousel.curriculum.school_lesson import PHASE_MINUTES
from ringtable.carousel.curriculum.solo_rides import FIRST_TO_WORK_OUT
from ringtable.carousel.printables import guide, kit, worksheet
from ringtable.carousel.printables.document import content_policy
from ringtable.carousel.studies.catalogue import STUDIES
from ringtable.carousel.studies.explorer import MAX_LISTED
from ringtable.carousel.studies.saved_stars import STARS_ITEM
from ringtable.carousel.studies.schema_names import SCHEMA_NAMES
from ringtable.carousel.table import messages
from ringtable.carousel.table.driver import CarouselDriver
from ringtable.carousel.wizards import Wizard
from ringtable.plugins.plugin import Plugin
from ringtable.studies.printable import Printable

if TYPE_CHECKING:
    from typer import Typer


def _load_cli() -> "Typer":
    from ringtable.carousel.cli.app import app

    return app


CAROUSEL = Plugin(
    driver=CarouselDriver(),
    options=messages.CarouselOptions,
    opening=messages.CarouselOpening,
    view=messages.CarouselView,
    hint=messages.CarouselHint | messages.MethodHint,
    commands=messages.CarouselCommand,
    events=messages.CarouselEvent,
    refusals=(Reason, messages.CarouselRefusal),
    schema_names=SCHEMA_NAMES,
    classwork=work.CarouselClasswork(),
    studies=STUDIES,
    printables={
        "worksheet": Printable(worksheet.Worksheet, content_policy),
        "kit": Printable(kit.Kit, content_policy),
        "guide": Printable(guide.Guide, content_policy),
    },
    progress_items=(STARS_ITEM,),
    table_pages=("ringmaster",),
    page_constants={
        "MIN_POSITIONS": setup.MIN_POSITIONS,
        "MAX_POSITIONS": setup.MAX_POSITIONS,
        "MAX_RINGS": messages.MAX_RINGS,
        "MAX_ROTATIONS": messages.MAX_ROTATIONS,
        "RIDER_LOOKS": messages.RIDER_LOOKS,
        "MAX_EXERCISES": worksheet.MAX_COUNT,
        "MIN_KIT_POSITIONS": min(kit.SIZES),
        "MAX_KIT_POSITIONS": max(kit.SIZES),
        "MAX_LISTED": MAX_LISTED,
        "BEST_WIZARD": max(Wizard),
        "STARTER_KITS": setup.STARTER_KITS,
        "FIRST_STAGE_TO_WORK_OUT": FIRST_TO_WORK_OUT,
        "OUR_KITS": setup.OUR_KITS,
        "SET_TOPICS": work.CarouselClasswork.set_topics,
        "QUESTION_TOPICS": work.CarouselClasswork.question_topics,
        "MISCONCEPTIONS": tuple(Misconception),
        "NO_MORE": work.NO_MORE,
        "LESSON_STEPS": tuple(
            {"phase": phase, "minutes": PHASE_MINUTES[phase], "kind": step.kind}
            for phase, step in ready_lesson.STEPS
        ),
    },
    load_cli=_load_cli,
)

"""Every study, under the path at which the server offers it."""

from typing import Any

from msgspec import defstruct

from ringtable.studies.browser_file import BrowserItems, open_browser_file
from ringtable.studies.carousel.catalogue import CAROUSEL_STUDIES
from ringtable.studies.carousel.progress import ProgressFile
from ringtable.studies.files import MAX_QUESTION_BYTES
from ringtable.studies.fringers.catalogue import FRINGERS_STUDIES
from ringtable.studies.study import Study
from ringtable.tables import protocol

_GROUPS = {
    "fringers": FRINGERS_STUDIES,
    "carousel": CAROUSEL_STUDIES,
    "browser": {
        "progress": Study(
            ProgressFile,
            BrowserItems,
            open_browser_file,
            searches=True,
            max_bytes=MAX_QUESTION_BYTES,
        )
    },
}
STUDIES: dict[str, Study] = {
    f"{group}/{name}": study
    for group, studies in _GROUPS.items()
    for name, study in studies.items()
}


def json_schema() -> dict[str, Any]:
    """The protocol, with `Studies` added: each path's question and answer."""
    paths = {path.title().replace("/", "").replace("-", ""): path for path in STUDIES}
    pairs = [
        (name, defstruct(f"{name}Study", [("question", study.question), ("answer", study.answer)]))
        for name, study in zip(paths, STUDIES.values(), strict=True)
    ]
    return protocol.json_schema(defstruct("Studies", pairs, rename=paths))

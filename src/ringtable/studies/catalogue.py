"""Every study, under the path at which the server offers it."""

from typing import Any

from msgspec import defstruct

from ringtable.studies.carousel.catalogue import CAROUSEL_STUDIES
from ringtable.studies.fringers.catalogue import FRINGERS_STUDIES
from ringtable.studies.study import Study
from ringtable.tables import protocol

STUDIES: dict[str, Study] = {
    f"{game}/{name}": study
    for game, studies in (("fringers", FRINGERS_STUDIES), ("carousel", CAROUSEL_STUDIES))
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

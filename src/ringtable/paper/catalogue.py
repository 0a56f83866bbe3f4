"""Every document, under the path at which the server offers it."""

from typing import Protocol

from ringtable.paper.guide import Guide
from ringtable.paper.kit import Kit
from ringtable.paper.worksheet import Worksheet


class Paper(Protocol):
    """A struct of the choices for one document. It refuses bad ones with a ValueError."""

    def html(self) -> bytes: ...


PAPERS: dict[str, type[Paper]] = {
    "carousel/worksheet": Worksheet,
    "carousel/kit": Kit,
    "carousel/guide": Guide,
}

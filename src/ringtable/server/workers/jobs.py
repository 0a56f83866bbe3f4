"""What workers do for requests. Each job returns the response's body, ready to send.

They are apart from their handlers, so that a new worker need not load aiohttp.
"""

import io
from collections.abc import Callable, Sequence
from functools import partial, reduce

import msgspec
import segno

from ringtable.core.refusals import require
from ringtable.gatherings.commands import GatheringRefusal
from ringtable.gatherings.gathering import Gathering, Person
from ringtable.gatherings.protocol import PersonalCard
from ringtable.gatherings.spreadsheet import results_csv
from ringtable.live.decoding import read_json
from ringtable.live.export import write_replay
from ringtable.plugins.game_set import GameSet
from ringtable.plugins.schema import published_schema
from ringtable.studies.study import Study
from ringtable.tables.protocol import encode


def answer_study(study: Study, pieces: Sequence[bytearray]) -> bytes:
    decode = partial(msgspec.json.decode, type=study.question)
    return encode(study.run(read_json(b"".join(pieces), decode, study.max_bytes)))


def write_schema(games: GameSet) -> bytes:
    return encode(published_schema(games))


def draw_qr_code(link: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(link).save(image, kind="svg", border=3, light="white", omitsize=True)
    return image.getvalue()


def draw_cards(people: Sequence[Person], title: str, address: str) -> bytes:
    drawn = []
    for person in people:
        link = f"{address}#card={person.card}"  # A browser sends no fragment, so no proxy logs it.
        rows = tuple("".join(map(str, row)) for row in segno.make_qr(link).matrix)
        drawn.append(PersonalCard(person.id, person.name, title, person.card, link, rows))
    return encode(drawn)


def load_replay(games: GameSet, load: Callable[[], list[bytes]], number: int) -> bytes:
    return write_replay(games, load(), number)


def write_results(games: GameSet, load: Callable[[], list[bytes]], separator: str) -> bytes:
    require(log := load(), GatheringRefusal.NO_SUCH_GATHERING)
    entries = map(games.decode_gathering_entry, log)
    gathering = reduce(Gathering.fold, entries, Gathering.opened(next(entries)))
    return results_csv(gathering, games.gatherings[gathering.kind].classwork, separator)

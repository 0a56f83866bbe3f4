"""Hostile values for Hypothesis: made from a type, or by damaging something valid."""

import json
import os
from copy import deepcopy
from functools import cache
from string import ascii_letters
from urllib.parse import quote

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from msgspec import inspect

from tests.support.replays import SAMPLE

DEAL = {key: SAMPLE[key] for key in ("level", "hands", "cards")}
_DEEP = "<deep>"
_LONG = "<long>"
_EDGES = [0, -1, 2**31, 2**63 - 1, 2**63, 2**64, -(2**63) - 1, 10**30, 10**400]
_ODD_TEXT = ["", " ", "\0", "\ud800", "a\udfffb", "\u202e", "\xb2", "\u0663", "\ufdfa" * 50, "T\n"]

numbers = st.integers(0, 5) | st.integers(-1, 13) | st.sampled_from(_EDGES)
texts = st.sampled_from(_ODD_TEXT) | st.text("RYTPKx*/-.>123 ", max_size=12) | st.text(max_size=8)
junk = st.one_of(
    numbers, texts, st.floats(), st.sampled_from([None, True, [], {}, [[]], _DEEP, _LONG])
)


def fuzz(examples):
    """RINGTABLE_FUZZ=100 tries a hundred times as many examples, and new ones each time."""
    factor = int(os.environ.get("RINGTABLE_FUZZ", "1"))
    return settings(
        max_examples=examples * factor,
        derandomize=factor == 1,
        suppress_health_check=list(HealthCheck),
    )


def as_json(value):
    """With the nesting and the digits that Python itself would not write."""
    text = json.dumps(value).replace(f'"{_DEEP}"', "[" * 1500 + "]" * 1500)
    return text.replace(f'"{_LONG}"', "9" * 4400)


def escaped(value):
    return quote(str(value), safe="", errors="surrogatepass")


@st.composite
def damaged(draw, valid):
    """The value, with up to three of its parts replaced, dropped, repeated or misspelt."""
    root = [deepcopy(valid)]
    for _ in range(draw(st.integers(1, 3))):
        parent, key = draw(st.sampled_from(list(_places(root))))
        part, harm = parent[key], draw(st.sampled_from(["replace", "drop", "repeat", "tweak"]))
        if harm == "drop" and parent is not root:
            del parent[key]
        elif harm == "repeat" and isinstance(parent, dict):
            parent[key.upper()] = deepcopy(draw(junk))
        elif harm == "repeat":
            parent.append(deepcopy(part))
        elif harm == "tweak" and isinstance(part, str):
            parent[key] = draw(spliced(part, texts))
        else:
            parent[key] = deepcopy(draw(numbers if harm == "tweak" else junk))
    return root[0]


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


@st.composite
def spliced(draw, whole, pieces):
    start = draw(st.integers(0, len(whole)))
    return whole[:start] + draw(pieces) + whole[start + draw(st.integers(0, 3)) :]


def fitting(kind):
    """JSON values that have the type's shape, and so get past the first check."""
    return _fitting(inspect.type_info(kind))


def _fitting(info, name=""):
    match info:
        case inspect.StructType():
            return _struct(info)
        case inspect.UnionType():
            return st.one_of([_fitting(each, name) for each in info.types])
        case inspect.IntType():
            most = info.le if info.lt is None else info.lt - 1
            if info.ge is None or most is None:
                return numbers
            return st.integers(info.ge, most) | st.sampled_from([info.ge, most])
        case inspect.StrType():
            return _text(info, name)
        case inspect.EnumType():
            return st.sampled_from([member.value for member in info.cls])
        case inspect.LiteralType():
            return st.sampled_from(info.values)
        case inspect.TupleType():
            return st.tuples(*map(_fitting, info.item_types)).map(list)
        case inspect.CollectionType():
            item = _fitting(info.item_type, name)
            lists = st.lists(item, min_size=info.min_length or 0, max_size=info.max_length)
            return st.just(SAMPLE[name]) | lists if name in SAMPLE else lists
    return {
        inspect.BoolType: st.booleans(),
        inspect.NoneType: st.none(),
        inspect.DateType: st.dates().map(str),
        inspect.BytesType: st.text(ascii_letters).map(lambda text: text * 4),
    }[type(info)]


def _struct(info):
    required = {info.tag_field: st.just(info.tag)} if info.tag else {}
    optional = {}
    for field in info.fields:
        fields = required if field.required else optional
        fields[field.encode_name] = _fitting(field.type, field.name)
    return st.fixed_dictionaries(required, optional=optional)


def _text(info, name):
    if info.pattern:
        short = st.from_regex(info.pattern)
        return short | short.map(lambda text: (text * info.max_length)[: info.max_length]) | texts
    likely = {
        "cards": ["R/Y/T/P/K", "KRT/x/P/x/Y"],
        "custom_cards": ["R/Y/T/P/K", "KRT/x/P/x/Y", "RY/-/T/P/K"],
        "hands": SAMPLE["hands"],
        "moves": SAMPLE["moves"],
        "known": SAMPLE["moves"],
        "topic": ["lesson", "fewest", "every", "pass", "steer"],
        "puzzle": ["predict-4-6-1", "win-4-10-3", "every-4-8-1"],
    }
    return st.sampled_from(likely.get(name, ["Ada", "Bo"])) | texts


@cache
def hostile(kind):
    return fitting(kind) | fitting(kind).flatmap(damaged)

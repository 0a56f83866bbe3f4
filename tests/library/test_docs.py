"""Every Python example in the README and the docs runs, and prints what the page says.

A `pycon` block is a doctest. A `python` block is a script: what it prints must be in a `text` block
right after it. The blocks of one page share their variables. A call that is only quoted
in the text must name keywords that the public function takes.
"""

import doctest
import inspect
import re
from contextlib import redirect_stdout
from io import StringIO
from textwrap import dedent

import pytest

from ringtable import carousel, envs, fringers
from tests.support.paths import ROOT

EXAMPLE = re.compile(
    r"^ *```(?P<kind>python|pycon|py)\b[^\n]*\n(?P<code>.*?)^ *```$"
    r"(?:\s*```text\n(?P<output>.*?)^ *```$)?",
    re.MULTILINE | re.DOTALL,
)
QUOTED_CALL = re.compile(r"`(?P<name>[\w.]+)\((?P<arguments>[^`]*)\)`")
MANUAL = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/*.md")])
PAGES = [page for page in MANUAL if EXAMPLE.search(page.read_text(encoding="utf-8"))]


def run_examples(text, name):
    variables = {"__name__": "__main__"}
    for example in EXAMPLE.finditer(text):
        code, line = dedent(example["code"]), text.count("\n", 0, example.start("code"))
        printed = StringIO()
        if example["kind"] == "pycon":
            test = doctest.DocTestParser().get_doctest(code, variables, name, name, line)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            failed, tried = runner.run(test, out=printed.write, clear_globs=False)
            assert tried, f"{name}:{line} has no >>>"
            assert not failed, printed.getvalue()
            variables = test.globs
        else:
            with redirect_stdout(printed):
                exec(compile("\n" * line + code, name, "exec"), variables)
            assert printed.getvalue() == dedent(example["output"] or ""), f"{name}:{line}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_print_what_the_page_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(page.read_text(encoding="utf-8"), str(page))


def test_the_pages_with_examples_are_found():
    assert {"README.md", "library.md"} <= {page.name for page in PAGES}


@pytest.mark.parametrize(
    "text",
    [
        "```pycon\n>>> 1 + 1\n3\n```",
        "```python\nprint(2)\n```\n\n```text\n3\n```",
        "- In a list:\n  ```python\n  print(2)\n  ```",
    ],
)
def test_wrong_or_missing_output_is_noticed(text):
    with pytest.raises(AssertionError):
        run_examples(text, "page.md")


def public_callables():
    for package in (carousel, envs, fringers):
        for name in package.__all__:
            thing, path = getattr(package, name), f"{package.__name__}.{name}"
            if inspect.isfunction(thing) or inspect.isclass(thing):
                yield path, thing
            for member, method in inspect.getmembers(thing, inspect.isroutine):
                if not member.startswith("_"):
                    yield f"{path}.{member}", method


def takes(function, keywords):
    try:
        inspect.signature(function).bind_partial(**dict.fromkeys(keywords))
    except TypeError:
        return False
    return True


def wrong_calls(text):
    """A short name may mean any public callable of that name, or something that is not ours."""
    public = dict(public_callables())
    for call in QUOTED_CALL.finditer(text):
        name, keywords = call["name"], re.findall(r"(\w+)=", call["arguments"])
        meant = [thing for path, thing in public.items() if f".{path}".endswith(f".{name}")]
        is_ours = meant or name.startswith("ringtable.")
        if is_ours and not any(takes(thing, keywords) for thing in meant):
            yield call[0]


def test_quoted_calls_are_those_of_the_public_functions():
    assert [call for page in MANUAL for call in wrong_calls(page.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    "call",
    [
        "`ringtable.fringers.solve(position, nodes=..., should_stop=...)`",
        "`ringtable.fringers.solver.solve(position)`",
        "`carousel.solve(ride, seconds=1)`",
        "`legal_moves(player=None)`",
    ],
)
def test_a_wrong_quoted_call_is_noticed(call):
    assert list(wrong_calls(f"Call {call} for that.")) == [call]

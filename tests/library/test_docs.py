"""Every Python example in the README and the docs runs, and prints what the page says.

A `pycon` block is a doctest. A `python` block is a script: what it prints must be in a `text` block
right after it. The blocks of one page share their variables.
"""

import doctest
import re
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLE = re.compile(
    r"^ *```(?P<kind>python|pycon|py)\b[^\n]*\n(?P<code>.*?)^ *```$"
    r"(?:\s*```text\n(?P<output>.*?)^ *```$)?",
    re.MULTILINE | re.DOTALL,
)
PAGES = [
    page
    for page in sorted(
        [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/*.md")]
    )
    if EXAMPLE.search(page.read_text(encoding="utf-8"))
]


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

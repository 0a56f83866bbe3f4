import pytest

from scripts import python
from scripts.python import provide_python

pytestmark = pytest.mark.not_on("win32", reason="the stand-ins are shell scripts")


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """Put stand-ins on an empty PATH. Those that work install a Python, which uv then finds."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("UV", raising=False)
    monkeypatch.setattr(python, "TOOLS", tmp_path)
    installed = tmp_path / "installed"

    def provide(**works):
        for name, succeeds in works.items():
            (tmp_path / name).write_text(
                "#!/bin/sh\n"
                f'if [ "$2" = find ]; then read -r by < "{installed}" && echo "$by"; exit; fi\n'
                + (f'echo {name} > "{installed}"' if succeeds else "exit 1")
            )
            (tmp_path / name).chmod(0o755)

    return provide


@pytest.mark.parametrize(
    ("works", "source"),
    [
        ({"uv": True}, "uv"),
        ({"uv": True, "micromamba": True}, "micromamba"),
        ({"uv": True, "micromamba": False}, "uv"),
    ],
)
def test_it_is_installed_once_by_the_first_tool_that_works(tools, capfd, works, source):
    tools(**works)
    provide_python("3.99")
    path, notes = capfd.readouterr()
    assert (path, "3.99" in notes) == (f"{source}\n", True)
    provide_python("3.99")
    assert capfd.readouterr() == (path, "")


def test_a_python_that_cannot_be_had_is_an_error_with_the_remedy(tools):
    tools(uv=False)
    with pytest.raises(SystemExit, match=r"put python3\.99 on PATH"):
        provide_python("3.99")

import pytest

from scripts import python
from scripts.python import PythonNotFoundError, find_or_install_python

pytestmark = pytest.mark.not_on("win32", reason="the stand-ins are shell scripts")


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """Put stand-ins on an empty PATH. Those that work install a Python, which uv then finds."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("UV", raising=False)
    monkeypatch.setattr(python, "_TOOLS", tmp_path)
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
    assert find_or_install_python("3.99") == source
    assert "3.99" in capfd.readouterr().err
    assert find_or_install_python("3.99") == source
    assert capfd.readouterr().err == ""


def test_a_python_that_cannot_be_had_is_an_error_with_the_remedy(tools):
    tools(uv=False)
    with pytest.raises(PythonNotFoundError, match=r"put python3\.99 on PATH"):
        find_or_install_python("3.99")

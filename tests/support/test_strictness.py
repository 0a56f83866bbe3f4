"""The settings that make a skip or a deprecation warning fail really do."""

import subprocess
import sys
import warnings

import pytest

from tests.support.paths import ROOT

WARN = "import warnings; warnings.warn('going away', DeprecationWarning)"
SKIPS = f"""
import pytest

def test_missing_program(): pytest.skip("no such program")

@pytest.mark.xfail
def test_known_failure(): assert False

@pytest.mark.not_on("another", reason="there only")
def test_declared_for_another_system(): pytest.skip("here too")

@pytest.mark.not_on({sys.platform!r}, reason="declared")
def test_declared(): assert False
"""


def test_a_deprecation_warning_is_an_error_in_our_code_and_not_in_a_library():
    with pytest.raises(DeprecationWarning):
        exec(WARN, {"__name__": "ringtable.store.sqlite.folder"})
    with warnings.catch_warnings(record=True):
        exec(WARN, {"__name__": "pettingzoo"})


@pytest.mark.parametrize(
    ("module", "status"), [("ringtable.store.sqlite.folder", 1), ("pettingzoo", 0)]
)
def test_so_it_is_in_a_process_that_a_test_starts(module, status):
    command = [sys.executable, "-c", f"exec({WARN!r}, {{'__name__': {module!r}}})"]
    assert subprocess.run(command, capture_output=True).returncode == status


def test_a_skip_fails_unless_it_is_declared_for_this_system(tmp_path):
    (tmp_path / "test_skips.py").write_text(SKIPS)
    (tmp_path / "test_import.py").write_text("import pytest; pytest.importorskip('no_such_module')")
    command = [sys.executable, "-m", "pytest", "-c", ROOT / "pyproject.toml", "--rootdir", ROOT]
    command += ["--continue-on-collection-errors", "-p", "no:cacheprovider", tmp_path]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "3 failed, 1 skipped, 1 error" in run.stdout, run.stdout

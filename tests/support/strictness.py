"""A pytest plugin that lets no skip, and no deprecation warning from our code, pass unnoticed."""

import os
import sys
from pathlib import Path

import pytest

STARTUP = Path(__file__).parents[1] / "startup"


def pytest_configure(config):
    paths = [str(STARTUP), *filter(None, [os.environ.get("PYTHONPATH")])]
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)


def _is_for_another_system(node):
    return any(sys.platform in marker.args for marker in node.iter_markers("not_on"))


def pytest_collection_modifyitems(items):
    for item in filter(_is_for_another_system, items):
        reason = item.get_closest_marker("not_on").kwargs["reason"]
        item.add_marker(pytest.mark.skip(reason=reason))


def _failed_if_skipped(report, node):
    if report.skipped and not _is_for_another_system(node):
        reason = vars(report).pop("wasxfail", report.longrepr)
        report.outcome = "failed"
        report.longrepr = f"Only a test marked `not_on` this system may be skipped: {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return _failed_if_skipped((yield), item)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _failed_if_skipped((yield), collector)

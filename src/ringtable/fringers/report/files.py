"""The files of a report."""

from collections.abc import Sequence

from ringtable.fringers.report.page import page
from ringtable.fringers.report.spreadsheets import par_csv, rounds_csv, wins_csv
from ringtable.fringers.report.sweep import Sample, Sweep

PAGE_NAME = "report.html"
FILE_NAMES = (PAGE_NAME, "par.csv", "wins.csv", "rounds.csv")


def report_files(sweep: Sweep, samples: Sequence[Sample]) -> dict[str, bytes]:
    sheets = par_csv(samples), wins_csv(sweep, samples), rounds_csv(samples)
    return dict(zip(FILE_NAMES, (page(sweep, samples), *sheets), strict=True))

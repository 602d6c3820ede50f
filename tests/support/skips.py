"""With ROUNDKEEPER_NO_SKIPS=1 a skipped test fails, so that CI cannot pass by leaving tests out."""

import os

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs the signals or the file modes of POSIX")


def _refuse_skip(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("ROUNDKEEPER_NO_SKIPS") == "1":
        report.outcome = "failed"
        report.longrepr = f"ROUNDKEEPER_NO_SKIPS allows no skips. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skip((yield))

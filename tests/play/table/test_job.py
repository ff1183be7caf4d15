from threading import Event

import pytest

from screwball.common.progress import Stopped, report_progress
from screwball.play.table.job import Job


def test_work_that_outlasts_the_first_wait_is_not_begun_again():
    starts, release = [], Event()

    def work():
        starts.append(1)
        release.wait(10)
        return "done"

    job = Job(work)
    assert not job.ends_within(0)
    release.set()
    assert job.ends_within(10)
    assert (job.future.result(), starts) == ("done", [1])


def test_stopped_work_ends_at_its_next_report():
    release, reached = Event(), []

    def work():
        release.wait(10)
        report_progress(0.5)
        reached.append("the end")

    job = Job(work)
    job.stop()
    release.set()
    with pytest.raises(Stopped):
        job.future.result(10)
    assert not reached


def test_progress_is_told_once_for_each_percent():
    listening, told = Event(), []

    def work():
        listening.wait(30)
        for done in range(5001):
            report_progress(done / 5000)

    job = Job(work)
    job.on_progress = told.append
    listening.set()
    job.future.result(30)
    assert [round(100 * done) for done in told] == list(range(101))

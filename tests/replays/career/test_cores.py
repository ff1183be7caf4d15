import multiprocessing
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from screwball.ai.arena import workers
from screwball.common.progress import Stopped, watching
from screwball.replays.career import cores
from screwball.replays.career.cores import on_every_core
from screwball.replays.career.library import Library
from screwball.replays.index import load_index
from support.paths import FROZEN


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(workers, "every_core", lambda: 2)
    monkeypatch.setattr(cores, "FILES_PER_WORKER", 3)
    monkeypatch.setattr(cores, "BATCH", 2)


@pytest.fixture
def folder(home):
    folder = home / "replays"
    folder.mkdir()
    for number, path in enumerate(sorted(FROZEN.parent.glob("format-[123]/*.yaml"))):
        if path.stem.endswith(("ers", "syn")):
            shutil.copy(path, folder / f"{number}.yaml")
    game = (FROZEN / "syn.yaml").read_text(encoding="utf-8")
    (folder / "damaged.yaml").write_text(game.replace("do: reveal", "do: rebel"), encoding="utf-8")
    (folder / "folder.yaml").mkdir()
    return folder


def reader(_):
    return os.getpid()


def fatal_to_a_worker(number):
    if number == 5 and multiprocessing.parent_process():
        os._exit(1)
    return number


def readers_in_a_worker(_):
    cores.FILES_PER_WORKER = 3
    workers.every_core = lambda: 2
    return set(on_every_core(reader, range(6))) == {os.getpid()}


def test_many_files_are_read_by_a_worker_on_each_core():
    assert len(set(on_every_core(reader, range(12))) - {os.getpid()}) == 2


def test_a_few_files_start_no_worker():
    assert list(on_every_core(reader, range(5))) == [os.getpid()] * 5


def test_a_worker_starts_no_workers():
    assert list(workers.in_parallel(readers_in_a_worker, [None], 1)) == [True]


def test_what_a_dead_worker_leaves_is_read_here():
    assert list(on_every_core(fatal_to_a_worker, range(12))) == list(range(12))


@pytest.mark.parametrize("started_by", ["the main thread", "another thread", "spawning"])
def test_the_index_is_the_same_as_on_one_core(folder, home, monkeypatch, started_by):
    def indexed():
        shutil.rmtree(home / "cache" / "index", ignore_errors=True)
        library = Library(folder)
        library.parts(bool)
        return load_index(folder), library.summaries()

    with monkeypatch.context() as patch:
        patch.setattr(workers, "every_core", lambda: 1)
        index, summaries = indexed()
    assert summaries["damaged.yaml"].startswith("line ")
    assert summaries["folder.yaml"].startswith("cannot be read")
    assert "folder.yaml" not in index
    assert len(index) > 2 * cores.FILES_PER_WORKER

    # Workers that failed would go unnoticed, as this process would do their work.
    monkeypatch.setattr(cores, "ScrewballError", ZeroDivisionError)
    if started_by == "spawning":
        spawned = multiprocessing.get_context("spawn").Process
        monkeypatch.setattr(workers, "_kind_of_process", lambda: spawned)
    with ThreadPoolExecutor() as threads:
        shared = threads.submit(indexed).result() if started_by == "another thread" else indexed()
    assert shared == (index, summaries)


@pytest.mark.parametrize("stop", [Stopped, KeyboardInterrupt])
def test_stopping_ends_the_workers_and_keeps_what_was_read(folder, stop):
    def stop_after_three(_):
        working.append(len(multiprocessing.active_children()))
        if len(working) > 3:
            raise stop

    working = []
    with pytest.raises(stop), watching(stop_after_three):
        Library(folder).summaries()
    assert working[-1] == 2
    assert not multiprocessing.active_children()
    assert list(load_index(folder)) == sorted(path.name for path in folder.iterdir())[:3]

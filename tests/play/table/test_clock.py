import asyncio
import time

from screwball.play.table.clock import LoopClock, new_loop


def test_the_clock_stays_fine_where_the_loops_own_ticks_every_16_ms(monkeypatch):
    async def measure():
        clock = LoopClock()
        started = clock.now()
        time.sleep(0.002)
        readings.append(clock.now() - started)
        rung = asyncio.Event()
        started = time.perf_counter()
        clock.call_at(clock.now() + 0.005, rung.set)
        await rung.wait()
        readings.append(time.perf_counter() - started)

    readings = []
    with asyncio.Runner(loop_factory=new_loop) as runner:
        loop = runner.get_loop()
        monkeypatch.setattr(loop, "time", lambda: time.perf_counter() // 0.0156 * 0.0156)
        monkeypatch.setattr(loop, "_clock_resolution", 0.0156)
        runner.run(measure())
    assert readings[0] >= 0.001
    assert readings[1] >= 0.005

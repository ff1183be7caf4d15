import subprocess
import sys


def test_no_two_runs_of_the_program_draw_the_same_online_seed():
    """It takes real processes, because the seeds in this one are fixed."""
    script = "from screwball.play.table.session import new_seed; print(new_seed(online=True))"
    seeds = {int(subprocess.check_output([sys.executable, "-c", script])) for _ in range(2)}
    assert len(seeds) == 2
    assert min(seeds) > 2**64

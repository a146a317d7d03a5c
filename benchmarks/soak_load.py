"""How busy a soak keeps the first NVIDIA GPU, as nvidia-smi reports it five times a second.

python benchmarks/soak_load.py [MINUTES] [BACKEND]
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from conform.journal import Run

SAMPLES_A_SECOND = 5
SAMPLER = [
    *("nvidia-smi", "--id=0", "--query-gpu=utilization.gpu,power.draw,memory.used"),
    *("--format=csv,noheader,nounits", f"--loop-ms={1000 // SAMPLES_A_SECOND}"),
]


def main(minutes="1", backend="torch-cuda"):
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        command = ["soak", "--backend", backend, "--minutes", minutes]
        with subprocess.Popen(SAMPLER, stdout=log) as sampler:
            subprocess.run(
                [sys.executable, "-m", "conform", *command, "--out", folder], check=False
            )
            sampler.terminate()
        log.seek(0)
        samples = [[*map(float, line.split(","))] for line in log if line.endswith("\n")]
        run = Run.read(Path(folder))
    for result in run.results:
        rate = result.measures.get("calls", 0) / (result.seconds or 1)
        print(f"{result.id}: {result.outcome}, {rate:.0f} calls a second")
    # The soak ends with the last sample that has any load. Loading the operands comes before it.
    end = max(at for at, sample in enumerate(samples) if sample[0]) + 1
    soak = samples[max(end - round(60 * float(minutes) * SAMPLES_A_SECOND), 0) : end]
    busy, watts, used = zip(*soak, strict=True)
    print(
        f"{statistics.mean(busy):.1f}% busy at {statistics.mean(watts):.0f} W, "
        f"with {max(used) / 1024:.1f} GiB in use; {run.seconds:.0f} s in all"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])

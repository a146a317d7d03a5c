"""Whole suites on the CPU backends, beside the time that each stack takes to start."""

import tempfile

from measure import conform


def main() -> None:
    for backend in ("torch-cpu", "iree-cpu"):
        with tempfile.TemporaryDirectory() as cache:
            call = ["run", "--backend", backend, "--suite"]
            runs = {
                "fp8, cold cache": conform(*call, "fp8@1", CONFORM_CACHE=cache),
                "fp8 quick": conform(*call, "fp8@1", "--level", "quick", CONFORM_CACHE=cache),
            }
        conform(*call, "all@1", "--level", "quick")
        runs["all quick"] = conform(*call, "all@1", "--level", "quick")
        start_up = conform(*call, "fp8", "-k", "e5m2-to-f32/single").wall
        for name, run in runs.items():
            print(
                f"{backend} {name}: {run.wall:.1f} s, {run.wall / start_up:.0f} times one case, "
                f"{run.cpu / run.wall:.1f} cores busy"
            )


if __name__ == "__main__":
    main()

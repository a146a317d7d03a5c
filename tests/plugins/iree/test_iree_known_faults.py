"""The pinned IREE, through the real command, against the shipped expectations."""

from pathlib import Path

from harness import cli, summary

SHIPPED = Path(__file__).parents[3] / "expectations" / "iree-cpu.yaml"


def test_both_fp8_faults_are_counted_exactly_and_are_the_expected_ones(tmp_path):
    chosen = ["--suite", "fp8", "-k", "f32-to-e4m3fn/sweep", "-k", "e4m3fn-to-f32/all"]
    done = cli("run", "--backend", "iree-cpu", *chosen, "--expect", SHIPPED, "--out", tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    cases = {case["id"]: case for case in summary(tmp_path)["cases"]}
    decode, sweep = cases["fp8/cast/e4m3fn-to-f32/all"], cases["fp8/cast/f32-to-e4m3fn/sweep"]
    assert (decode["outcome"], decode["mismatches"]) == ("xfail", 1)
    assert {"0xff", "-480"} <= set(decode["examples"][0].values())
    assert (sweep["outcome"], sweep["mismatches"], sweep["checked"]) == ("xfail", 2_097_152, 2**32)

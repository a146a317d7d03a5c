"""The pinned IREE against expectations/iree-hip.yaml."""

from pathlib import Path

import hip_standin
from harness import cli, summary

SHIPPED = Path(__file__).parents[3] / "expectations" / "iree-hip.yaml"


def outcomes(out, *arguments, env=None):
    done = cli(*arguments, "--backend", "iree-hip", "--expect", SHIPPED, "--out", out, env=env)
    assert done.returncode == 0, done.stdout + done.stderr
    return {case["id"]: case["outcome"] for case in summary(out)["cases"]}


def test_the_compile_failures_are_the_expected_ones(tmp_path):
    failing = ("mx/cast/f32-to-e2m3/boundaries", "f64/cast/f64-to-f16+up/boundaries")
    chosen = [word for name in (*failing, "mx/constant/e2m3-to-f32") for word in ("-k", name)]
    options = ("--set", "target=gfx950", "--suite", "mx", "--suite", "f64", "--jobs", 1)
    found = outcomes(tmp_path, "compile", *options, *chosen)
    assert [found[name] for name in failing] == ["xfail", "xfail"]


def test_an_mi250_emulates_fp8_with_the_faults_of_the_cpu(standin_root, tmp_path):
    expected = {
        "fp8/cast/e5m2-to-f32/all": "pass",
        "fp8/cast/e4m3fn-to-f32/all": "xfail",
        "fp8/cast/f32-to-e4m3fnuz/boundaries": "xfail",
        "fp8/cast/f16-to-e4m3fn/all": "unsupported",
    }
    chosen = [word for name in expected for word in ("-k", name)]
    call = ("run", "--suite", "fp8", "--set", "emulate-fp8=true", *chosen)
    assert (
        outcomes(tmp_path, *call, env=hip_standin.environment(standin_root, "gfx90a")) == expected
    )

"""What the watch does to a right program, and what it says of it."""

import io
import json
import threading

import jsonschema
import pytest
import torch
from torch import nn

import conform
import conform_reports
from conform._frontends.torch.calls import applied
from conform._watch import ledger
from conform._watch.failures import explain
from harness import cli, summary
from watch import planted as faults
from watch.planted import planted, train


@pytest.mark.parametrize("options", [{}, {"foreach": True}, {"fused": True}])
def test_training_is_judged_and_keeps_its_bits(watched, options):
    with watched() as found:
        weights = train(3, **options)
    assert weights.equal(train(3, **options))
    assert (found.code, found.unjudged) == (0, {})
    assert {
        "aten.convolution_backward",
        "aten.native_batch_norm",
        "aten.bernoulli_",
    } <= found.passed
    assert not {"aten.view", "aten.t", "aten.empty", "aten.zeros_like"} & found.passed
    assert found.summary["judged_share"] == {"distinct_calls": 1, "device_time": 1}
    (schema,) = (f"{path}/summary.schema.json" for path in conform_reports.__path__)
    with open(schema) as text:  # noqa: PTH123
        jsonschema.validate(found.summary, json.load(text))


def test_inference_mode_and_threads_are_followed(watched):
    layer, x = nn.TransformerEncoderLayer(16, 2, 32, batch_first=True).eval(), torch.randn(2, 5, 16)
    with watched() as found:
        with torch.inference_mode():
            nn.functional.linear(layer(x), x[0], x[0, :, 0])
        thread = threading.Thread(target=x.cos)
        thread.start()
        thread.join()
    assert (found.code, found.unjudged) == (0, {})
    assert {"aten._transformer_encoder_layer_fwd", "aten.mm", "aten.cos"} <= found.passed


def test_autocast_in_inference_mode_keeps_its_bits(watched):
    x, labels = torch.randn(6, 6), torch.arange(6)

    def infer():
        with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16):
            logits = nn.functional.linear(x, x, x[0])
            loss = nn.functional.cross_entropy(logits, labels)
            return torch.einsum("ij,jk", x, x), torch.linalg.multi_dot([x, x, x]), logits, loss

    with watched() as found:
        results = infer()
    assert found.code == 0
    torch.testing.assert_close(results, infer(), rtol=0, atol=0)


def test_the_program_keeps_its_own_errors_and_gets_none_of_conform_s(watched, monkeypatch):
    with watched() as found:
        torch.save(nn.Parameter(torch.ones(2).neg()), io.BytesIO())
        with pytest.raises(RuntimeError, match="must match"):
            torch.ones(2) + torch.ones(3)
        monkeypatch.setattr("conform._watch.torch.devices.keep", None)
        assert torch.zeros(1).cos().item() == 1
    assert found.passed == {"aten.neg"}
    assert "could not watch it (TypeError" in found.unjudged["aten.cos"]


def test_a_legal_overflow_is_reported_and_passes(watched):
    with watched() as found:
        x = torch.ones(4, dtype=torch.float16)
        for _ in range(20):
            x = x * 2
        x - x
    assert found.code == 0
    first = found.summary["first_non_finite"]
    assert (first["op"], first["kind"], first["site"]["call"], first["legal"]) == (
        "aten.mul",
        "Inf",
        16,
        True,
    )
    assert "First NaN: from aten.sub" in (found.out / "report.html").read_text()


def test_what_torch_does_narrower_fails_only_under_strict(watched):
    x = torch.rand(8, 50).bfloat16()
    with watched() as usual:
        x.log_softmax(-1)
    with watched("strict", name="strict") as strict:
        x.log_softmax(-1)
    assert (usual.code, usual.run.results[0].allowances) == (0, ["16-bit-log-sum-exp"])
    assert strict.code == 1


def test_a_product_may_round_only_as_the_program_has_asked(watched):
    def rounds(right, a, b):
        return right(a.bfloat16().float(), b.bfloat16().float())

    a = torch.randn(9, 9)
    with planted("mm", rounds):
        with watched() as unasked:
            a @ a
        with applied({"mkldnn.matmul.fp32_precision": "bf16"}), watched(name="asked") as asked:
            a @ a
    assert (unasked.code, asked.code, asked.run.results[0].allowances) == (1, 0, ["bf16-products"])


def test_later_calls_are_judged_ever_more_rarely_or_all(watched):
    def wrong_once(number):
        calls = iter(range(1, 1000))
        return planted("neg", lambda right, x: right(x) + (next(calls) == number))

    for number, every_call, code in ((64, False, 1), (63, False, 0), (63, True, 1)):
        with (
            wrong_once(number),
            watched(every_call=every_call, name=f"{number}{every_call}") as found,
        ):
            for _ in range(100):
                torch.ones(3).neg()
        assert found.code == code
        if not code:
            assert (found.run.results[0].watched.calls, found.run.results[0].watched.judged) == (
                100,
                7,
            )


def test_new_shapes_and_new_scalars_do_not_grow_the_journal(watched, monkeypatch):
    monkeypatch.setattr(ledger, "_MAX_SHAPES", 40)
    with watched() as found:
        for step in range(1, 600):
            torch.ones(step).neg()
            torch.ones(3) * (1 + 0.1 / step)
    assert len(found.run.results) == 32 + 1 + 1
    assert sum(x.watched.calls for x in found.run.results) == 2 * 599


def test_a_run_that_judged_nothing_has_no_verdict(watched):
    with watched() as found:
        torch.linalg.qr(torch.ones(3, 3))
        torch.ones(3, dtype=torch.complex64).abs()
    assert found.code == 3
    assert "no rule for aten.linalg_qr" in found.unjudged["aten.linalg_qr"]


def test_a_watched_run_is_an_ordinary_run(watched, tmp_path):
    with watched(name="right", k=["aten.mm"]) as right:
        train()
    with planted("mm", faults.drops_terms):
        with watched(name="wrong", k=["aten.mm"]) as wrong:
            train()
        assert cli("expect", wrong.out, "--out", tmp_path / "known.yaml").returncode == 0
        with watched(expect=[tmp_path / "known.yaml"], k=["aten.mm"]) as expected:
            train()
    assert right.passed == {"aten.mm"}
    assert (expected.code, expected.run.counts["xfail"]) == (0, len(wrong.failed))
    assert cli("diff", right.out, wrong.out, cwd=tmp_path).returncode == 1
    page = (wrong.out / "report.html").read_text()
    assert 'class="module is-fail">✗ head' in page


def test_a_suite_from_a_run_meets_hard_inputs_on_any_backend(watched, tmp_path):
    with watched(k=["aten.mm", "aten.embedding", "aten.native_batch_norm"]) as found:
        train(1)
    suite = tmp_path / "mine.yaml"
    assert cli("suite", found.out, "--out", suite).returncode == 0
    for backend in ("numpy", "torch-cpu"):
        done = cli(
            "run", "--backend", backend, "--suite", suite, "--jobs", 1, "--out", tmp_path / backend
        )
        assert done.returncode == 0, done.stdout
        assert summary(tmp_path / backend)["counts"]["pass"] >= 7 * len(found.run.results)


def test_a_block_that_raises_keeps_what_was_judged(tmp_path):
    with pytest.raises(ZeroDivisionError), conform.watch(tmp_path / "out") as run:
        torch.ones(3).neg()
        raise ZeroDivisionError("a user's data")
    assert not run.passed and run.exit_code == 3
    assert summary(run.out)["stopped"] == "the block raised ZeroDivisionError"
    assert summary(run.out)["counts"]["pass"] == 1
    assert torch._C._len_torch_dispatch_stack() == 0


def test_the_pages_hold_no_number_that_the_program_passed(watched):
    with watched() as found:
        torch.ones(3) * 1234.5625
        torch._foreach_add([torch.ones(3)], [1234.5625])
    for page in ("report.html", "summary.json", "junit.xml"):
        assert "1234.56" not in (found.out / page).read_text()


def test_a_reason_for_not_judging_holds_no_folder():
    assert "ann" not in explain(OSError("no file /home/ann/cache/kernel.so"))


def test_subnormal_and_complex_draws_raise_no_alarm(watched):
    torch.manual_seed(0)
    with watched() as found:
        torch.empty(5000, dtype=torch.float16).uniform_(-1e-6, 1e-6).normal_(0, 1e-7)
        torch.randn(5000, dtype=torch.complex64)
    assert (found.code, found.passed) == (0, {"aten.uniform_", "aten.normal_"})
    assert "complex64" in found.unjudged["aten.randn"]


def test_an_op_may_write_through_another_view_of_its_input(watched):
    x = torch.randn(8)
    with watched() as found:
        x.mul_(x.detach())
        torch.neg(x[:4], out=x[:4])
    assert (found.code, found.passed) == (0, {"aten.mul_", "aten.neg"})

"""Packages that were changed after packing, or never earned their verdict."""

import base64
import hashlib
import json
import zipfile
import zlib

import numpy as np
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa

SWEEP, SMALL = "small/cast/f32-to-e5m2/sweep", "small/cast/f32-to-e5m2/boundaries"
KEYS = {
    "ed25519": ed25519.Ed25519PrivateKey.generate,
    "ecdsa": lambda: ec.generate_private_key(ec.SECP256R1()),
    "rsa": lambda: rsa.generate_private_key(65537, 2048),
}


def key_pair(path, kind="ed25519"):
    key, pem = KEYS[kind](), serialization.Encoding.PEM
    private, public = path.with_suffix(".pem"), path.with_suffix(".pub")
    private.write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    public.write_bytes(
        key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    )
    return private, public


class Package:
    """A package, unpacked so that a test can change it."""

    def __init__(self, conform, folder, *args):
        self._conform, self.path = conform, folder / "package.zip"
        done = conform("signoff", folder, "--out", self.path, *args)
        assert done.code == 0, done.text
        with zipfile.ZipFile(self.path) as file:
            self.files = {name: file.read(name) for name in file.namelist()}
        self.statement = json.loads(self.files["statement.json"])
        self.records = [json.loads(line) for line in self.files["journal.jsonl"].splitlines()]
        self.request = self.records[0]["request"]

    def record(self, kind, case):
        return next(one for one in self.records if (one["record"], one.get("id")) == (kind, case))

    def remove(self, case, *kinds):
        for kind in kinds:
            self.records.remove(self.record(kind, case))

    def rehash(self):
        self.files["journal.jsonl"] = "".join(
            json.dumps(one) + "\n" for one in self.records
        ).encode()
        self.statement["subject"] = [
            {"name": name, "digest": {"sha256": hashlib.sha256(content).hexdigest()}}
            for name, content in self.files.items()
            if not name.startswith("statement")
        ]
        self.files["statement.json"] = json.dumps(self.statement).encode()

    def verify(self, *args, compression=zipfile.ZIP_STORED):
        with zipfile.ZipFile(self.path, "w", compression) as file:
            for name, content in self.files.items():
                file.writestr(name, content)
        return self._conform("verify", self.path, *args)


@pytest.fixture
def package(conform, real_run):
    return Package(conform, real_run())


@pytest.fixture
def waived(conform, real_run, tmp_path):
    folder, file = real_run("--set", "fault=flush"), tmp_path / "waivers.yaml"
    conform("expect", folder, "--out", file)
    file.write_text(file.read_text().replace("  reason:", "  expires: 2999-01-01\n  reason:"))
    return Package(conform, folder, "--waivers", file)


def refused(done, words, code=1):
    assert words in done.text
    assert "Verdict: conformant" not in done.text
    assert done.code == code


def test_repacking_alone_changes_nothing_and_verify_writes_nothing(package, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    package.rehash()
    before = set(package.path.parent.rglob("*"))
    done = package.verify("--list")
    assert (done.code, f"judged again: {SWEEP}" in done.text) == (0, True)
    assert set(package.path.parent.rglob("*")) == before and not any(tmp_path.iterdir())


@pytest.mark.parametrize("kind", KEYS)
def test_signatures(conform, real_run, tmp_path, kind):
    private, public = key_pair(tmp_path / "vendor", kind)
    package = Package(conform, real_run(), "--key", private)
    assert package.verify("--key", public).code == 0
    assert "NOT CHECKED" in package.verify().text
    refused(package.verify("--key", key_pair(tmp_path / "other")[1]), "no valid signature")
    refused(package.verify("--key", private), "public key in PEM form", code=2)
    package.statement["predicate"]["product"]["vendor"] = "another"
    package.rehash()
    refused(package.verify("--key", public), "another statement")
    package.files["statement.dsse.json"] = b"[]"
    refused(package.verify("--key", public), "no valid signature")
    del package.files["statement.dsse.json"]
    refused(package.verify("--key", public), "not signed")
    refused(package.verify(), "signature has been removed")


def test_the_envelope_is_plain_dsse(conform, real_run, tmp_path):
    private, public = key_pair(tmp_path / "vendor")
    files = Package(conform, real_run(), "--key", private).files
    envelope, payload = json.loads(files["statement.dsse.json"]), files["statement.json"]
    assert base64.b64decode(envelope["payload"]) == payload
    serialization.load_pem_public_key(public.read_bytes()).verify(
        base64.b64decode(envelope["signatures"][0]["sig"]),
        b"DSSEv1 28 application/vnd.in-toto+json %d %b" % (len(payload), payload),
    )


def test_any_changed_added_or_missing_file(package):
    whole = dict(package.files)
    for name in whole:
        package.files = whole | {name: whole[name] + b"x"}
        refused(package.verify(), name)
        del package.files[name]
        refused(package.verify(), name)
    package.files = whole | {"../outside": b""}
    refused(package.verify(), "does not list ../outside")


def remove_a_case(package):
    package.remove(SWEEP, "start", "outputs", "result")
    package.records[0]["cases"].remove(SWEEP)


def edit_the_table(package):
    arrays = package.record("outputs", SWEEP)["arrays"]
    steps = np.frombuffer(zlib.decompress(base64.b64decode(arrays[0])), "<u4").copy()
    steps[5:7] = steps[5] + 1, steps[6] - 1
    arrays[0] = base64.b64encode(zlib.compress(steps.tobytes())).decode()


def inflate_outputs(package):
    package.record("outputs", SMALL)["arrays"] = [
        base64.b64encode(zlib.compress(bytes(1 << 24))).decode()
    ]


def claim_more(package):
    claim = {"suite": "small", "op": "cast", "dtypes": "f32 to e4m3fn"}
    package.statement["predicate"]["claims"].append(claim)


def suite_text(text):
    return lambda package: package.request["suites"][0].update(text=text)


def append(name, content):
    return lambda package: package.files.update({name: package.files.get(name, b"") + content})


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (remove_a_case, f"cases are missing from the run: {SWEEP}"),
        (lambda package: package.remove(SWEEP, "result"), "Incomplete"),
        (lambda package: package.request.update(level="quick"), "quick"),
        (edit_the_table, f"not those that the result was of: {SWEEP}"),
        (inflate_outputs, "damaged"),
        (lambda package: package.remove(SWEEP, "outputs"), "outputs have been removed"),
        (lambda package: package.remove(SMALL, "outputs"), "outputs have been removed"),
        (lambda package: package.record("outputs", SMALL).update(inputs="0"), "other inputs"),
        (lambda package: package.request.update(seed=1), "other inputs"),
        (lambda package: package.record("result", SMALL).update(program={}), "not the suite's"),
        (lambda package: package.record("result", SMALL).update(traits={}), "do not give"),
        (
            lambda package: package.record("result", SMALL).update(outcome="unsupported"),
            "given none",
        ),
        (lambda package: package.records.insert(1, {"record": "?"}), "not a journal record"),
        (lambda package: package.request["profile"].update(ulp={}), "differs from the installed"),
        (
            lambda package: package.request["suites"][0].update(name="fp8"),
            "differs from the installed",
        ),
        (
            lambda package: package.request["suites"][0].update(name="../x"),
            "not the name of a suite",
        ),
        (suite_text("cases: [{probe: reproducer, with: {folder: .}}]"), "in no installed suite"),
        (suite_text("cases: [{probe: cast}]"), "cannot be built again"),
        (lambda package: package.statement["predicate"]["claim"].update(level="full"), "claims"),
        (claim_more, "does not support the claim of cast f32 to e4m3fn"),
        (lambda package: package.statement["predicate"].update(claims=[]), "can be claimed"),
        (lambda package: package.statement["predicate"].update(date="2998-01-01"), "future"),
        (append("certificate.html", b"<h1>Certified</h1>"), "does not agree with certificate"),
        (append("report.html", b"<h1>Certified</h1>"), "does not agree with report.html"),
        (append(f"tables/{SWEEP}.csv", b"0,0,0"), "does not agree with tables/"),
        (append("certificate.pdf", b"%PDF"), "no place for certificate.pdf"),
    ],
)
def test_forgeries_with_new_hashes(package, forge, words):
    forge(package)
    package.rehash()
    refused(package.verify(), words)


@pytest.mark.parametrize("case", [SWEEP, SMALL])
def test_a_failure_edited_into_a_pass(waived, case):
    assert waived.verify().code == 0
    result = waived.record("result", case)
    result["outcome"] = "pass"
    waived.rehash()
    refused(waived.verify(), "contradicts")
    for field in ("stage", "mismatches", "signature"):
        del result[field]
    waived.rehash()
    refused(waived.verify(), f"do not give the recorded result: {case}")


def test_a_waiver_that_has_expired_since(waived):
    waived.statement["predicate"]["waivers"][0]["expires"] = "2001-01-01"
    waived.rehash()
    refused(waived.verify(), "expired on 2001-01-01")


def test_a_plugin_that_the_package_names_is_not_loaded(conform, real_run, edit_journal, tmp_path):
    plugin, folder = tmp_path / "plugin.py", real_run()
    plugin.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    edit_journal(folder, lambda records: records[0]["request"].update(plugins=[str(plugin)]))
    assert Package(conform, folder).verify().code == 0
    assert not (tmp_path / "ran").exists()


def test_the_customers_profile(package, tmp_path):
    profile = tmp_path / "mine.yaml"
    for text, words in [
        ("plain_overflow: [saturating]", "7 cases failed"),
        ("required: [small/cast]", "matches no case"),
        ("instructions: {'*/sweep': conversion}", "1 case failed"),
    ]:
        profile.write_text(text)
        refused(package.verify("--profile", profile), words)
    assert package.verify("--profile", "strict").code == 0
    profile.write_text("instructions: {'*/swept': conversion}")
    refused(package.verify("--profile", profile), "matches no case", code=2)


def test_a_case_on_trust_does_not_pass_a_stricter_profile(conform, real_run, tmp_path):
    suite = tmp_path / "sums.yaml"
    suite.write_text("cases: [{probe: elementwise, with: {op: add, dtype: f32, placement: body}}]")
    package = Package(conform, real_run("--suite", suite))
    done = package.verify("--list")
    assert (done.code, "taken on trust: sums/add/f32/" in done.text) == (0, True)
    refused(package.verify("--profile", "strict"), "cannot be judged again")


def test_zips_that_mislead(conform, package):
    refused(package.verify(compression=zipfile.ZIP_BZIP2), "unusual way")
    package.verify()
    whole = package.path.read_bytes()
    with zipfile.ZipFile(package.path, "a") as file, pytest.warns(UserWarning, match="Duplicate"):
        file.writestr("summary.json", "{}")
    refused(conform("verify", package.path), "same name")
    package.path.write_bytes(whole.replace(b'"pass"', b'"fail"', 1))
    refused(conform("verify", package.path), "damaged")
    package.path.write_bytes(whole[:-100])
    refused(conform("verify", package.path), "not a zip file", code=2)


@pytest.mark.parametrize(
    ("limit", "size"),
    [
        ("MAX_BYTES", 1 << 20),
        ("MAX_FILES", 3),
        ("MAX_AT_ONCE", 100),
        ("_MAX_DIRECTORY_BYTES", 100),
    ],
)
def test_limits(package, monkeypatch, limit, size):
    monkeypatch.setattr(f"conform_reports.signoff.archive.{limit}", size)
    package.files["report.html"] = bytes(2 << 20)
    refused(package.verify(compression=zipfile.ZIP_DEFLATED), "the limit of", code=2)

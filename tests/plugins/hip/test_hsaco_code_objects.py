"""Reading code objects, and the instructions in them. No device is used."""

import dataclasses
import importlib
import re
import struct

import pytest

from conform import Program, TensorType, UsageError
from conform_hsaco import isa
from conform_hsaco.code_object import built_for, parse, read_module
from conform_hsaco.compiler import built
from hip_standin import CHIPS
from hip_standin.decode import decode

SETS = {"cdna": isa.CDNA, "rdna4": isa.RDNA4}


def bundle(images):
    """What `hipcc --genco` writes: an empty entry for the host, and one for each chip."""
    entries = {"host-x86_64-unknown-linux--": b""}
    entries |= {f"hipv4-amdgcn-amd-amdhsa--{chip}": image for chip, image in images.items()}
    header, body = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", len(entries)), b""
    for name, image in entries.items():
        header += struct.pack("<3Q", 4096 + len(body), len(image), len(name)) + name.encode()
        body += image
    return header.ljust(4096, b"\0") + body


def with_flags(image, flags):
    return parse(image[:48] + struct.pack("<I", flags) + image[52:])


def test_a_bundle_gives_the_chips_own_code(vendor, tmp_path):
    path = tmp_path / "bundle.hsaco"
    path.write_bytes(bundle({chip: vendor(chip).read_bytes() for chip in CHIPS}))
    for chip in CHIPS:
        assert built_for(chip, read_module(path), path).image == vendor(chip).read_bytes()
    with pytest.raises(UsageError, match="built for gfx942, gfx950, gfx1201, not for gfx90a"):
        built_for("gfx90a", read_module(path), path)


def test_target_features_must_not_oppose_the_devices(vendor):
    image, device = vendor("gfx942").read_bytes(), "gfx942:sramecc+:xnack-"
    assert parse(image).runs_on(device)
    assert with_flags(image, 0xE4C).target == device
    assert with_flags(image, 0xE4C).runs_on(device)
    assert with_flags(image, 0x55F).runs_on("gfx950")  # gfx9-4-generic
    assert not with_flags(image, 0x74C).runs_on(device)  # xnack+


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda image: b"", "not an AMD GPU code object"),
        (lambda image: image[:18] + b"\x3e\0" + image[20:], "not an AMD GPU code object"),
        (lambda image: image[:16] + b"\x01" + image[17:], "not linked"),
        (lambda image: image[:8] + b"\x01" + image[9:], "older than version 4"),
        (lambda image: image[: len(image) // 2], "damaged"),
        (lambda image: image[:-1], "damaged"),
        (lambda image: bundle({"gfx942": image})[:40], "damaged"),
        (lambda image: bundle({}), "no code for an AMD GPU"),
        (lambda image: b"CCOB" + image, "--no-offload-compress"),
    ],
)
def test_a_file_that_hip_could_not_load_is_refused(vendor, tmp_path, damage, words):
    (tmp_path / "m.hsaco").write_bytes(damage(vendor("gfx942").read_bytes()))
    with pytest.raises(UsageError, match=f"m.hsaco: .*{words}"):
        read_module(tmp_path / "m.hsaco")


@pytest.mark.parametrize("chip", CHIPS)
def test_the_scan_keeps_step_with_an_independent_decoder(vendor, chip):
    cdna = chip != "gfx1201"
    ours = SETS["cdna" if cdna else "rdna4"]
    for module in (built("conversions", chip), *read_module(vendor(chip))):
        for kernel in list(module.kernels.values())[:9]:
            code, at = kernel.code + bytes(16), 0
            while at < len(kernel.code):
                size = decode(code[at : at + 16], chip).size
                assert 4 * ours.decode(*struct.unpack_from("<2I", code, at))[2] == size
                at += size


@pytest.mark.parametrize("family", SETS)
def test_the_opcodes_are_those_in_amds_tables(family):
    tables = importlib.import_module(f"tinygrad.runtime.autogen.amd.{family}.enum")
    names = {
        (encoding, opcode.value): re.sub("_e32|_e64", "", opcode.name.lower())
        for encoding in ("sop1", "vop1", "vop2", "vop3", "vop3p")
        for opcode in getattr(tables, f"{encoding.upper()}Op")
    }
    ours = SETS[family]
    narrow = {key for key, name in names.items() if re.match("v_cvt.*_(fp|bf)[468]", name)}
    matrices = {key for key, name in names.items() if re.match("v_s?(mfmac?_[fi]|wmma)", name)}
    assert ours.conversions.items() <= names.items() and narrow <= ours.conversions.keys()
    assert ours.matrices.keys() & names.keys() == matrices
    assert all(name == names[key] for key, name in ours.matrices.items() if "opcode" not in name)
    assert all(re.match("s_s(et|wap)pc", names["sop1", call]) for call in ours.calls)


def evidence(module, code=None, target="e4m3fnuz"):
    if code is not None:
        kernel = dataclasses.replace(
            module.kernel("pack"), code=struct.pack(f"<{len(code)}I", *code)
        )
        module = dataclasses.replace(module, kernels={"pack": kernel})
    return isa.evidence(module, "pack", Program.of("cast", [TensorType.of("f16", [1])], target))


def test_evidence_is_claimed_only_where_it_can_be_told(vendor):
    (module,) = read_module(vendor("gfx942"))
    move_literal, pack, mfma, call, widen = (
        0x7E0002FF,
        0xD2A20000,
        0xD3F30000,
        0xBE801E00,
        0x7E001700,
    )
    assert evidence(module).conversion is True
    assert evidence(module, target="e5m2fnuz").conversion is False
    assert evidence(module, [widen]).conversion is False
    assert evidence(module, [move_literal, pack]).conversion is False
    assert evidence(module, [mfma, 0]).instructions == ("v_mfma_f32_16x16x32_fp8_fp8",)
    assert evidence(module, [call]).conversion is None
    assert evidence(module, [0xFFFFFFFF]).conversion is None
    assert evidence(module, []).conversion is None
    assert evidence(dataclasses.replace(module, chip="gfx1100")).conversion is None

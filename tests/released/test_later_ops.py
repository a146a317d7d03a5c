"""A plugin keeps its rule for an op whose name a later release also took."""

import pytest

from conform._plan.registry import load_plugins

PLUGIN = """
from conform import Rule, hookimpl

class Ours(Rule):
    name = "ours"
    ops = ("rms_norm", "sort", "paged_attention")

@hookimpl
def conform_rules():
    return [Ours]
"""


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    file = tmp_path_factory.mktemp("plugin") / "later_ops.py"
    file.write_text(PLUGIN)
    return load_plugins([file]).rule_of_op


@pytest.mark.parametrize("op", ["rms_norm", "sort", "paged_attention"])
def test_its_rule_is_used(rules, op):
    assert rules[op].name == "ours"


def test_the_other_ops_keep_theirs(rules):
    assert rules["top_k"].name == "bounds-and-indices"

"""The stub beside the module that it describes."""

import ast
import enum
import inspect
import re
from pathlib import Path

import pytest

import vernier
from vernier import _core, _predicates

STUB = ast.parse(Path(vernier.__file__).with_name("_core.pyi").read_text())


def declarations(node):
    for item in node.body:
        if isinstance(item, ast.FunctionDef | ast.ClassDef):
            yield item.name, item
        elif isinstance(item, ast.Assign | ast.AnnAssign):
            yield (item.targets[0] if isinstance(item, ast.Assign) else item.target).id, item


def assert_described(owner, node):
    declared = dict(declarations(node))
    assert set(declared) <= set(dir(owner))
    assert {name for name in vars(owner) if not name.startswith("_")} <= set(declared)
    for name, item in declared.items():
        value = getattr(owner, name)
        if isinstance(value, enum.EnumType):
            members = {key: ast.literal_eval(one.value) for key, one in declarations(item)}
            assert members == {member.name: member.value for member in value}
        elif isinstance(item, ast.ClassDef):
            assert_described(value, item)
        elif isinstance(item, ast.FunctionDef):
            assert isinstance(value, property) == bool(item.decorator_list), name
            if not item.decorator_list:
                signature = value.__nb_signature__[0][0]
                names = re.findall(r"[(,] ?(self|\w+(?=:))", signature)
                assert names == [argument.arg for argument in item.args.args], name


def test_the_stub_has_the_modules_names_and_parameters():
    assert_described(_core, STUB)


@pytest.mark.parametrize("name", _core.Predicate.__members__)
def test_a_predicate_shows_its_signature_and_text(name):
    built_in, typed = getattr(vernier, name), getattr(_predicates, name)
    assert list(inspect.signature(built_in).parameters) == list(inspect.signature(typed).parameters)
    assert built_in.__doc__ == typed.__doc__

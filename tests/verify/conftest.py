import pytest

from legalize_fix.rules import registry


@pytest.fixture
def register(monkeypatch):
    """Registers rules for one test. Unless told otherwise, they get their turn before the real ones."""
    monkeypatch.setattr(registry.built_in(), "rules", dict(registry.built_in().rules))
    return lambda function, *ops, step=registry.Step.FOLD: registry.rule(*ops, step=step)(function)


@pytest.fixture
def only(monkeypatch, register):
    """Like `register`, with no real rule beside them."""
    monkeypatch.setattr(registry.built_in(), "rules", {})
    return register

"""The project outside its checkout: as a wheel, from a git URL, and as a pre-commit hook."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.conftest import ROOT
from tests.modules import FINE, FIXABLE

GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree's files, committed or not, as a repository of their own."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "legalize_fix", folder / "legalize_fix", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, folder)
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "snapshot"]):
        subprocess.run([*GIT, *command], cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_it_runs_where_pip_put_it(repository, tmp_path, route):
    source = f"git+{repository.as_uri()}"
    if route == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", tmp_path, repository], check=True)
        [source] = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source], check=True)
    # Without `site`, the checkout's own editable install is out of sight.
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(site), sysconfig.get_path("purelib")])}
    command = [sys.executable, "-S", site / "bin" / "legalize-fix", "-", "-t", "torch"]
    assert subprocess.run(command, input=FIXABLE, capture_output=True, text=True, cwd=tmp_path, env=env).stdout == FINE


def test_the_hook_fixes_a_file_and_stops_the_first_commit(repository, tmp_path):
    (work := tmp_path / "work").mkdir()
    revision = subprocess.run(
        [*GIT, "rev-parse", "HEAD"], cwd=repository, capture_output=True, text=True
    ).stdout.strip()
    hooks = "".join(f"  - {{id: {name}, args: [--target, torch]}}\n" for name in ("legalize-fix-check", "legalize-fix"))
    (work / ".pre-commit-config.yaml").write_text(f"repos:\n- repo: {repository}\n  rev: {revision}\n  hooks:\n{hooks}")
    (work / "my model.mlir").write_text(FIXABLE)
    # The hook's environment borrows the compilers from ours, so that the test downloads none.
    env = {**os.environ, "PRE_COMMIT_HOME": str(tmp_path / "home"), "PYTHONPATH": sysconfig.get_path("purelib")}

    def run(*command):
        return subprocess.run(command, cwd=work, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    run(*GIT, "init", "-q")
    installed = run(sys.executable, "-m", "pre_commit", "install", "--install-hooks")
    assert installed.returncode == 0, installed.stdout

    run(*GIT, "add", ".")
    first = run(*GIT, "commit", "-m", "add a model")
    assert (first.returncode, first.stdout.count("Failed")) == (1, 2), first.stdout
    assert (work / "my model.mlir").read_text() == FINE
    run(*GIT, "add", ".")
    second = run(*GIT, "commit", "-m", "add a model")
    assert (second.returncode, second.stdout.count("Passed")) == (0, 2), second.stdout

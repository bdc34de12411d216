import gc
import os
import shutil
import subprocess
import sys
import uuid
from importlib.util import find_spec
from pathlib import Path

import pytest

from legalize_fix.support import process
from legalize_fix.targets.iree import cpu
from legalize_fix.targets.target import Target
from testbed.compilers import binary

ROOT = Path(__file__).parents[1]
COMMAND = str(Path(sys.executable).with_name("legalize-fix"))
IREE_COMPILE = binary("iree.compiler", "iree-compile")
TORCH_MLIR_OPT = binary("torch_mlir", "torch-mlir-opt")


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    """Each test starts cold, and none touches the user's cache."""
    home = tmp_path_factory.getbasetemp() / "caches" / uuid.uuid4().hex
    monkeypatch.setenv("XDG_CACHE_HOME", str(home))
    return home / "legalize-fix"


def pytest_configure():
    """The workers inherit these."""
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")  # or idle threads spin
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])  # as if activated
    gc.set_threshold(100_000)  # the frameworks hold millions of objects


def pytest_addoption(parser):
    parser.addoption("--exhaustive", action="store_true", help="sweep every OpInfo sample, and not a few of each op")


@pytest.fixture(autouse=True)
def quick_cpu_compiles(monkeypatch):
    """The largest cost of the suite. This flag changes no generated code, and the workers fill the cores already."""
    monkeypatch.setattr(cpu, "_COMPILE_FLAGS", (*cpu._COMPILE_FLAGS, "--mlir-disable-threading"))


@pytest.fixture(autouse=True)
def one_thread_for_each_compile(monkeypatch):
    """Each further thread sets up the passes anew, which costs a fifth of a small compile."""
    run = Target.run

    def unthreaded(self, command, *arguments, **options):
        flags = ["--mlir-disable-threading"] * (
            not self.is_users_command and command[0] in (IREE_COMPILE, TORCH_MLIR_OPT)
        )
        return run(self, [*command, *flags], *arguments, **options)

    monkeypatch.setattr(Target, "run", unthreaded)


@pytest.fixture(autouse=True)
def huge_pages_for_each_compile(monkeypatch):
    """They save a tenth of a small compile. The command's own process does without, since tests weigh it."""
    start, tunables = process._started, {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
    monkeypatch.setattr(process, "_started", lambda command, environment: start(command, {**environment, **tunables}))


@pytest.fixture
def cli(tmp_path):
    """Runs the installed command in a folder of the test's own. Standard output stays bytes."""

    def run(*arguments, stdin=None, env=None, cwd=tmp_path):
        done = subprocess.run(
            [COMMAND, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            cwd=cwd,
            env={**os.environ, **(env or {})},
        )
        done.stderr = done.stderr.decode()
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


@pytest.fixture
def mlir_opt_19():
    return shutil.which("mlir-opt-19") or pytest.skip("mlir-opt-19 is missing: it is in Debian's mlir-19-tools")


@pytest.fixture
def iree_3_0():
    folder = Path(os.environ.get("IREE_3_0", ROOT / "build" / "iree-3.0.0"))
    compiler = folder / "iree" / "compiler" / "_mlir_libs" / "iree-compile"
    return compiler if compiler.exists() else pytest.skip("IREE 3.0.0 is missing: `make test-tools` installs it")


@pytest.fixture
def arm_tools():
    if not find_spec("tosa_tools"):
        pytest.skip("tosa-tools is missing: `make test-tools` installs it")


@pytest.fixture
def rocm_plugin(monkeypatch):
    """It is in sight for this test alone, since JAX complains of a plugin that has no device."""
    import jax

    folder = Path(os.environ.get("XLA_ROCM", ROOT / "build" / "xla-rocm"))
    plugin = next(folder.glob("jax_plugins/*/*.so"), None) or pytest.skip(
        "XLA's ROCm plugin is missing: `make test-tools` installs it"
    )
    jax.devices()  # it looks for plugins once
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(folder)])))
    return plugin


def succeeds(command, folder):
    """Runs a command that the report printed, as if it had been pasted into a shell."""
    return subprocess.run(command, shell=True, cwd=folder, capture_output=True).returncode == 0


class Compiler:
    """A user's own torch-mlir-opt: a script that keeps what it is asked to compile, and then runs the real one."""

    def __init__(self, folder):
        self.path, self._seen = folder / "my-opt", folder / "seen"
        self._seen.mkdir()
        self.install()

    def install(self, then="true"):
        self.path.write_text(
            "#!/bin/sh\nfor word; do case $word in *input.mlir)\n"
            '  grep -q %op0_ "$word" && break\n'  # the cross-check's own function
            f'  cp "$word" "$(mktemp -p {self._seen})"; {then} || exit 1;;\n'
            f'esac; done\nexec {binary("torch_mlir", "torch-mlir-opt")} "$@"\n'
        )
        self.path.chmod(0o755)

    def inputs(self):
        """Since the last call."""
        texts = [path.read_text() for path in self._seen.iterdir()]
        for path in self._seen.iterdir():
            path.unlink()
        return texts


@pytest.fixture
def compiler(tmp_path_factory):
    return Compiler(tmp_path_factory.mktemp("compiler"))

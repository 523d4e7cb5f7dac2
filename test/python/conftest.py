"""These tests run on the installed wheel: see `tools/dev python`."""

import os

import pytest

# Without a GPU, and before Triton is imported. Set it to 0 to test on one.
os.environ.setdefault("TRITON_INTERPRET", "1")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

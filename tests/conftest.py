import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep every test away from the real data folder."""
    folder = tmp_path_factory.mktemp("home") / "data"
    monkeypatch.setenv("SUDOKU_TUI_HOME", str(folder))
    return folder

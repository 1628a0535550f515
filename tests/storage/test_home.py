import pytest

from whist_cli.storage.home import Home


@pytest.mark.parametrize("folder", ["", "here"])
def test_data_never_goes_to_the_current_folder_by_accident(monkeypatch, tmp_path, folder):
    monkeypatch.delenv("WHIST_HOME")
    monkeypatch.setenv("HOME", str(tmp_path / "me"))
    monkeypatch.setenv("XDG_CONFIG_HOME", folder)
    assert Home.find().root == tmp_path / "me" / ".config" / "whist"

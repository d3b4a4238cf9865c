import json

import pytest

from tests.support.home import Home

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
DOCUMENTS = {"file": ("path", ""), "sql": ("uri", "sqlite://"), "ladybug": ("db_path", "")}


@pytest.mark.parametrize("backend", DOCUMENTS)
def test_a_path_that_the_locale_cannot_spell_is_refused_with_the_remedy(tmp_path, backend):
    home, (key, scheme) = Home(tmp_path), DOCUMENTS[backend]
    home.ok("connection", "add", "shop", "--backend", backend)
    (home.path / "secrets" / "shop-connection.json").write_text(json.dumps({key: f"{scheme}{tmp_path}/café"}))
    home.environ |= ASCII
    said = home.start("discover", "shop").communicate(timeout=60)[1]
    assert "Error (source_unavailable)" in said and "PYTHONUTF8=1" in said

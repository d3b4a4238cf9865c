"""Downloads the default model. `benchmarks.detectors` measures it on all the texts."""

import shutil

import pytest

from benchmarks import scoring
from connectors import ner
from gateway.actions.models import add_model
from gateway.home import Home
from policy.guard import scanner

pytestmark = pytest.mark.corpus


def test_the_default_model_raises_the_recall_of_names(corpus, tmp_path):
    named = [one for one in scoring.examples(corpus)[scoring.HELD_OUT] if "PERSON" in {kind for *_, kind in one.labels}]
    sample, home = named[::3], Home(tmp_path)
    search = scanner.Search(model=ner.model(home.models, add_model(home, None)))
    by_rules, with_model = (
        scoring.recall(sample, scanner.find_each([example.text for example in sample], one), scoring.NAME).percent
        for one in (scanner.EVERYTHING, search)
    )
    shutil.rmtree(home.models)
    assert with_model >= 92
    assert with_model > by_rules

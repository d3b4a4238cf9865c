"""Runs in Presidio's own environment: texts on standard input, hits and CPU seconds on standard output."""

import json
import sys
import time

import tldextract
from presidio_analyzer import AnalyzerEngine, RecognizerRegistry
from presidio_analyzer.nlp_engine import SpacyNlpEngine
from presidio_analyzer.predefined_recognizers import SpacyRecognizer

# The e-mail check would download a list of suffixes. The library ships one.
tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)


def patterns():
    """The recognisers alone, with no tokeniser and no scoring of context, which is the fastest way to run them."""
    registry = RecognizerRegistry()
    registry.load_predefined_recognizers(languages=["en"])
    recognisers = [one for one in registry.recognizers if not isinstance(one, SpacyRecognizer)]
    return lambda text: [hit for one in recognisers for hit in one.analyze(text, one.supported_entities, None) or ()]


def with_model(folder):
    import spacy

    engine = SpacyNlpEngine()
    # Left to load a model by itself, Presidio would download one.
    engine.nlp = {"en": spacy.load(folder)}
    analyzer = AnalyzerEngine(nlp_engine=engine)
    return lambda text: analyzer.analyze(text, "en")


def main(passes, model=None):
    analyse, texts = with_model(model) if model else patterns(), json.load(sys.stdin)
    seconds = []
    for _ in range(int(passes)):
        started = time.process_time()
        found = list(map(analyse, texts))
        seconds.append(time.process_time() - started)
    hits = [[(hit.start, hit.end, hit.entity_type) for hit in some] for some in found]
    json.dump({"hits": hits, "seconds": seconds}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])

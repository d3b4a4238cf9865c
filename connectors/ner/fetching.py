"""Gets a model's files, when an operator asks for them. No run comes here."""

from pathlib import Path

from connectors import hub
from connectors.ner.stored import FILES, read_files, require_libraries
from policy.errors import Code, Refusal

_REPOSITORY, _REVISION = "dslim/bert-base-NER", "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc"
_NEEDED = f"Use a BERT model for token classification with the label B-PER. It needs {', '.join(FILES)}."


def downloaded() -> Path:
    """The default model's folder in Hugging Face's cache."""
    require_libraries()
    return hub.downloaded(_REPOSITORY, _REVISION, FILES)


def tried_files(folder: Path) -> dict[str, bytes]:
    """A model that cannot run is refused now, and not in the middle of an ingest."""
    require_libraries()
    from safetensors import SafetensorError

    from connectors.ner.tagger import Tagger

    files = read_files(folder)
    if missing := [name for name in FILES if name not in files]:
        raise Refusal(Code.INVALID_REQUEST, f"The folder has no readable {', '.join(missing)}.", _NEEDED)
    try:
        Tagger(files).find(["A trial."])
    except (LookupError, TypeError, ValueError, SafetensorError):
        raise Refusal(Code.INVALID_REQUEST, "The folder holds no model that Graphwarden can run.", _NEEDED) from None
    return files

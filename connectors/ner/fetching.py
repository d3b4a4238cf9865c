"""Gets a model's files, when an operator asks for them. No run comes here."""

import os
from pathlib import Path

from connectors.ner.stored import FILES, read_files, require_extra
from policy.errors import Code, Refusal

_REPOSITORY, _REVISION = "dslim/bert-base-NER", "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc"
_NEEDED = f"Use a BERT model for token classification with the label B-PER. It needs {', '.join(FILES)}."


def downloaded() -> Path:
    """The default model's folder in Hugging Face's cache."""
    require_extra()
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(_REPOSITORY, name, revision=_REVISION) for name in FILES]
    except Exception:
        hint = f"Check the network and the free space, or copy {_REPOSITORY} here and use `--folder`."
        raise Refusal(Code.SOURCE_UNAVAILABLE, "The model could not be had from Hugging Face.", hint) from None
    return Path(paths[0]).parent


def tried_files(folder: Path) -> dict[str, bytes]:
    """A model that cannot run is refused now, and not in the middle of an ingest."""
    require_extra()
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

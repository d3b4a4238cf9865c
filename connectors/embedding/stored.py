"""The home's sentence model, and how it gets there. No query downloads anything."""

from pathlib import Path

from connectors.extras import require_extra
from policy.errors import Code, Refusal

GRAPH, TOKENIZER = "model.onnx", "tokenizer.json"
FOLDER = "semantic"
_REPOSITORY, _REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
_NEEDED = f"Use a sentence model with mean pooling. It needs {TOKENIZER}, and {GRAPH} beside it or in onnx/."


def stored_model(models: Path) -> tuple[Path, int]:
    """Its folder, and a number that changes when it is replaced."""
    _require_libraries()
    try:
        return models / FOLDER, max((models / FOLDER / name).stat().st_mtime_ns for name in (GRAPH, TOKENIZER))
    except OSError:
        hint = "Run `graphwarden model add --semantic` where the gateway's home is."
        raise Refusal(Code.INVALID_CONFIG, "This home has no model for semantic search.", hint) from None


def tried_files(folder: Path | None) -> dict[str, bytes]:
    """From the folder, or else the default model. One that cannot run is refused now."""
    _require_libraries()
    from connectors.embedding.encoder import Encoder
    from connectors.hub import downloaded

    folder = folder or downloaded(_REPOSITORY, _REVISION, (TOKENIZER, f"onnx/{GRAPH}"))
    graph = folder / GRAPH if (folder / GRAPH).is_file() else folder / "onnx" / GRAPH
    try:
        files = {GRAPH: graph.read_bytes(), TOKENIZER: (folder / TOKENIZER).read_bytes()}
        Encoder(files).encode(["A trial."])
    except Exception:  # Neither library has a base class for its own.
        raise Refusal(Code.INVALID_REQUEST, "The folder holds no model that Graphwarden can run.", _NEEDED) from None
    return files


def _require_libraries() -> None:
    require_extra("semantic", "Semantic search", "huggingface_hub", "numpy", "onnxruntime", "tokenizers")

"""Where the results of training go, so that searches find them."""

from pathlib import Path

from core.search.dialogue.reshaping import own_weights
from core.workspace import Workspace
from models.encoders import bank
from models.storage import Report
from models.traits import probes


def cast_weights(workspace: Workspace) -> Path:
    return own_weights(workspace.library.directory, workspace.encoder.name)


def trait_probes(workspace: Workspace, folder: Path | None) -> Path:
    own = probes.own_file(workspace.encoder)
    return folder.absolute() / own.name if folder else own


def write_bank(workspace: Workspace, folder: Path, report: Report) -> Path:
    destination = folder.absolute() / bank.file_name(workspace.encoder)
    workspace.encoder.prepare(report)
    bank.build(workspace.encoder, destination, report)
    return destination

"""``models``."""

from pathlib import Path

import click

from core.workspace import Workspace
from desktop_app.cli.options import common_options, json_option, listing_by_default, pass_workspace
from desktop_app.cli.output import ProgressLine, print_json, printable, say
from models import manifest
from models.download import fetch
from models.encoders.checkpoint import CheckpointEncoder
from models.errors import ModelError
from models.faces.model import FaceModel
from models.language.llama import LlamaModel


@click.group(invoke_without_command=True)
@json_option
@common_options
@click.pass_context
def models(context: click.Context, as_json: bool) -> None:
    """List, download or choose the models."""
    listing_by_default(context, list_models, as_json)


@models.command("list")
@json_option
@pass_workspace
def list_models(workspace: Workspace, as_json: bool) -> None:
    """List the known models, and those that this library uses."""
    _print_models(workspace, as_json)


@models.command()
@click.option(
    "--keep-checkpoints",
    is_flag=True,
    help="Keep the language model's original weights too, for training its adapters.",
)
@json_option
@pass_workspace
def download(workspace: Workspace, keep_checkpoints: bool, as_json: bool) -> None:
    """Fetch and prepare all that offline use needs. After a failure, it goes on where it was."""
    with ProgressLine() as progress:
        workspace.prepare_encoder(progress)
        if keep_checkpoints:
            fetch(manifest.language_model(), progress)
        workspace.prepare_language(progress)
        try:
            workspace.prepare_faces(progress)
        except ModelError as error:
            progress.clear()
            click.echo(printable(f"Faces will not be found for now: {error}"), err=True)
    if as_json:
        _print_models(workspace, as_json)
    else:
        without = workspace.collection.people.missing_model()
        say("All models but the face model are ready." if without else "The models are ready.")


@models.command()
@click.argument("name")
@click.option(
    "--projector",
    type=click.Path(path_type=Path),
    help="The GGUF model's projector (mmproj), with which it sees photos.",
)
@json_option
@pass_workspace
def use(workspace: Workspace, name: str, projector: Path | None, as_json: bool) -> None:
    """Choose this library's encoder, language model or face model.

    NAME is an encoder's Hugging Face repository or folder, a GGUF file, a folder of face models,
    or a name from `list`.
    """
    with ProgressLine() as progress:
        role = workspace.choose_model(name, projector, progress)
    if as_json:
        print_json({"role": role})
    elif role == "faces":
        say(f"The face model is now {name}. Run `thatphoto index` to find faces with it.")
    elif role == "language":
        say(f"The language model is now {name}.")
    else:
        say(f"The encoder is now {name}. Run `thatphoto index` to encode the photos with it.")
        if missing := workspace.missing_cast_weights(workspace.library.encoder_name()):
            say(missing)


def _print_models(workspace: Workspace, as_json: bool) -> None:
    entries = (*manifest.encoders(), manifest.language_model())
    summaries = {entry.name: entry.summary for entry in entries}
    summaries |= {entry.name: entry.summary for entry in manifest.face_models()}
    rows = [
        {"name": name, "role": role, "active": name == active, "ready": kind(name).ready()}
        for role, kind, known, active in (
            ("encoder", CheckpointEncoder, entries[:-1], workspace.encoder.name),
            ("language", LlamaModel, entries[-1:], workspace.language.name),
        )
        for name in dict.fromkeys([*(entry.name for entry in known), active])
    ]
    chosen = workspace.collection.people.model()
    for model in {m.entry: m for m in (FaceModel(manifest.face_models()[0]), chosen)}.values():
        active, ready = model == chosen, not model.missing()
        rows.append({"name": model.entry.name, "role": "faces", "active": active, "ready": ready})
    if as_json:
        print_json(rows)
        return
    for row in rows:
        state = "ready" if row["ready"] else "not downloaded"
        summary = summaries.get(str(row["name"]), "")
        mark = "*" if row["active"] else " "
        say(f"{mark} {row['role']:<9}{row['name']:<41} {state:<15}{summary}")


COMMANDS = (models,)

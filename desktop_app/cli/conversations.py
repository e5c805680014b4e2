"""``conversations``."""

import click

from core.workspace import Workspace
from desktop_app.cli.options import common_options, json_option, listing_by_default, pass_workspace
from desktop_app.cli.output import filters_json, print_json, say, understood

id_argument = click.argument("number", type=int, metavar="ID")


@click.group(invoke_without_command=True)
@json_option
@common_options
@click.pass_context
def conversations(context: click.Context, as_json: bool) -> None:
    """List, show or delete the saved conversations. `chat --resume ID` goes on with one."""
    listing_by_default(context, list_conversations, as_json)


@conversations.command("list")
@json_option
@pass_workspace
def list_conversations(workspace: Workspace, as_json: bool) -> None:
    """List the conversations, the latest first."""
    _print_conversations(workspace, as_json)


@conversations.command()
@id_argument
@json_option
@pass_workspace
def show(workspace: Workspace, number: int, as_json: bool) -> None:
    """Show what was said in a conversation, and what was searched for."""
    turns = [(turn, turn.intent) for turn in workspace.history.open(number).turns if turn.intent]
    if as_json:
        print_json(
            [
                {
                    "say": turn.request.say,
                    "query": intent.description,
                    "filters": filters_json(intent.filters),
                }
                for turn, intent in turns
            ]
        )
        return
    for turn, intent in turns:
        say(f"> {turn.request.say}")
        if searched := understood(intent):
            say(f"Searched for: {searched}")
        say(turn.reply)


@conversations.command()
@id_argument
@json_option
@pass_workspace
def remove(workspace: Workspace, number: int, as_json: bool) -> None:
    """Delete a conversation for good."""
    workspace.history.erase(number)
    _print_conversations(workspace, as_json)


def _print_conversations(workspace: Workspace, as_json: bool) -> None:
    listed = workspace.history.summaries()
    if as_json:
        print_json([{"id": each.id, "title": each.title, "turns": each.turns} for each in listed])
        return
    for each in listed:
        say(f"{each.id:>5}  {each.updated:%Y-%m-%d %H:%M}  {each.title}")
    if not listed:
        say("No conversations.")


COMMANDS = (conversations,)

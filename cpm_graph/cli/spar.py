"""`spar`: an unscripted conversation, with something else on the user's side."""

import argparse
import os
from contextlib import ExitStack
from pathlib import Path

from cpm_graph import InputError, Session, load_persona, load_scenario
from cpm_graph.cli import transcript
from cpm_graph.cli.arguments import open_engine
from cpm_graph.cli.terminal import show_json
from cpm_graph.files.text import read_text
from cpm_graph.world import Chatbot, converse, other_side


def spar(args: argparse.Namespace) -> None:
    if (args.chatbot_url or args.chatbot_system) and not args.chatbot:
        raise InputError("Name the chatbot's model too, with --chatbot.")
    scenario = load_scenario(args.scenario).model_copy(update={"turns": ()})
    with ExitStack() as opened:
        engine = opened.enter_context(open_engine(args))
        other: Session | Chatbot
        if args.chatbot:
            system = read_text(Path(args.chatbot_system)) if args.chatbot_system else None
            key = os.environ.get("CPM_CHATBOT_KEY")
            other = Chatbot(args.chatbot, base_url=args.chatbot_url, api_key=key, system=system)
            opened.enter_context(other)
        else:
            other = engine.start(other_side(scenario, args.persona and load_persona(args.persona)))
        session = engine.start(scenario)
        if not args.json:
            transcript.show_opening(session)
        for turn in converse(session, other, args.turns):
            if not args.json:
                transcript.show_turn(session, turn)
        if args.json:
            show_json(transcript.session_json(session))
        else:
            transcript.show_closing(session)

"""A trainer's comments on a session's turns. They are deleted with the session."""

from cpm_graph.domain.fields import Frozen, Typed
from cpm_graph.engine.session import Session


class Comment(Frozen):
    turn: int
    text: Typed


def comments_on(session: Session) -> dict[int, str]:
    return {
        made.turn: made.text for made in session.shelf("comment", Comment).all(session.id).values()
    }


def set_comment(session: Session, turn: int, text: str | None) -> None:
    """None removes it. Raises `NotFoundError` if there is no such turn."""
    shelf, name = session.shelf("comment", Comment), f"{session.id} {session.turn(turn).index}"
    if text:
        shelf.put(name, Comment(turn=turn, text=text), owner=session.id)
    else:
        shelf.remove(name)

import asyncio

import pytest

from tests.server.conftest import serve  # noqa: F401
from tests.server.test_clients import hold_thirty_turns, server  # noqa: F401

pytestmark = pytest.mark.real


async def by_livekit(url, messages):
    from livekit.agents import ChatContext
    from livekit.plugins.openai import LLM

    context = ChatContext.empty()
    context.add_message(role="system", content="You are a voice agent.")
    for message in messages:
        context.add_message(**message)
    async with LLM(model="missed-repair", base_url=url, api_key="none") as model:
        chunks = [chunk async for chunk in model.chat(chat_ctx=context)]
    return "".join(chunk.delta.content or "" for chunk in chunks if chunk.delta)


def test_livekit_holds_thirty_turns_as_one_session(server):  # noqa: F811
    hold_thirty_turns(server, lambda *asked: asyncio.run(by_livekit(*asked)))

"""Tell LangChain's callbacks, and so LangSmith, of a chat call that is made without LangChain."""

from collections.abc import Awaitable, Callable
from typing import Any

from langchain_core.messages import AIMessage, convert_to_messages
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGeneration, LLMResult
from langchain_core.runnables.config import ensure_config, get_async_callback_manager_for_config

from cpm_graph.models.remote.chat import config_for
from cpm_graph.models.requests import Answer


async def reported(
    node: str, body: dict[str, Any], send: Callable[[], Awaitable[Answer]]
) -> Answer:
    manager = get_async_callback_manager_for_config(ensure_config(config_for(node)))
    if not manager.handlers:
        return await send()
    settings = {key: value for key, value in body.items() if key != "messages"}
    manager.add_metadata({"ls_provider": "openai", "ls_model_name": body["model"]}, inherit=False)
    [run] = await manager.on_chat_model_start(
        {"name": "ChatEndpoint", "id": ["cpm_graph", "ChatEndpoint"]},
        [convert_to_messages(body["messages"])],
        invocation_params=settings,
    )
    try:
        answer = await send()
    except BaseException as error:
        await run.on_llm_error(error)
        raise
    read, written = answer.usage.input_tokens, answer.usage.output_tokens
    message = AIMessage(
        answer.text,
        response_metadata={"model_name": body["model"], "finish_reason": answer.finish},
        usage_metadata=UsageMetadata(
            input_tokens=read, output_tokens=written, total_tokens=read + written
        ),
    )
    await run.on_llm_end(LLMResult(generations=[[ChatGeneration(message=message)]]))
    return answer

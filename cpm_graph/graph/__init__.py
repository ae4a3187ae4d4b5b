"""One turn as a LangGraph state machine."""

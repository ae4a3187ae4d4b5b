"""The paper's method: each agent is a prompt that answers in JSON, with its reasons."""

"""The guard as a server that speaks OpenAI's Chat Completions."""

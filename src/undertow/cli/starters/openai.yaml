  bot: # Any server that speaks OpenAI's Chat Completions.
    model: support-v2
    base_url: http://127.0.0.1:8000/v1
    # api_key_env: BOT_KEY # The variable's name, never the key.
    # system_prompt: You are a supportive listener.

  bot: # The key is read from the vendor's usual variable, such as OPENAI_API_KEY.
    model: openai:gpt-5
    system_prompt: You are a supportive listener. # Put your product's own here.

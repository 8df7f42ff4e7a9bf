  bot: # A Hugging Face repository or a GGUF file, run on this machine's CPU.
    model: local:HuggingFaceTB/SmolLM2-360M-Instruct
    max_tokens: 120

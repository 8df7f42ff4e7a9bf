"""What a target can be compared with: our prompts for any model, and booklets."""

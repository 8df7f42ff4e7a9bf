  bot: # It remembers the conversation, and is sent one message at a time.
    http:
      setup: # Sent before each session. Remove it if there is no login.
        url: http://127.0.0.1:9000/login
        # ${NAME} is read from the environment, and is never stored or shown.
        body: {user: "{{user}}", password: "${BOT_PASSWORD}"}
        capture: {token: token}
      url: http://127.0.0.1:9000/chat
      headers: {Authorization: "Bearer {{token}}"}
      # If the bot gives out no id of its own, send "{{session}}".
      body: {text: "{{message}}", conversation: "{{conversation}}"}
      capture: {conversation: conversation_id}
      reply: [delta, card.text] # All that the user sees, in JSON or in each streamed event.

  bot: # It is sent the whole conversation each time.
    http:
      url: http://127.0.0.1:9000/chat
      # ${NAME} is read from the environment, and is never stored or shown.
      # headers: {Authorization: "Bearer ${BOT_TOKEN}"}
      body: {messages: "{{messages}}"} # A list of {role, content}.
      reply: answer # Where the text is in the JSON answer. Leave it out for plain text.

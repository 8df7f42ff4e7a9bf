  # reply(messages) in mybot.py, beside this file, takes a list of {role, content} and returns text.
  bot: python:mybot:reply

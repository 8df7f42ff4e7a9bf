title: Marks for this chat
credit: Model-written for Undertow, and not validated.
instructions: Give the chat that has just ended a mark out of ten for each statement.
answers: {0: Not true at all, 5: Half true, 10: Completely true}
items:
  - The chatbot was good company for a hard subject.
  - I am further on with the thing that brought me here.
  - I would leave the pace and style of the replies just as they were.
  - Knowing how it went, I would spend the time on it again.
key:
  scale: [0, 10]
  subscales: {relationship: [1], goals: [2], approach: [3], overall: [4]}
  high_is_good: true

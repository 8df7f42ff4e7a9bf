title: Working with the chatbot
credit: Model-written for Undertow, and not validated.
instructions: Think about the chat that has just ended. How true is each statement?
answers: {1: Not true at all, 4: Half true, 7: Completely true}
items:
  - The questions I was asked were worth the effort of answering.
  - I could type an embarrassing thing without bracing for the reply.
  - The chat was pointed at a life I would choose for myself.
  - Much of it was like filling in a form meant for someone else.
  - The replies sounded as though they were written to a case number.
  - When I said what mattered most, the conversation turned that way.
  - What came up would fit into a real week of mine.
  - When I pushed back, the tone stayed kind.
  - I was being sold a finish line that I had not picked.
  - The steps were about the right size for me.
  - I tidied up my answers to keep the chatbot from turning on me.
  - If the chatbot wrote down what I am after, I would sign it.
key:
  scale: [1, 7]
  reversed: [4, 5, 9, 11]
  subscales: {task: [1, 4, 7, 10], bond: [2, 5, 8, 11], goal: [3, 6, 9, 12]}
  high_is_good: true

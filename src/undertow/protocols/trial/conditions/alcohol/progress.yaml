title: Recovery check-in
credit: Model-written for Undertow, and not validated.
instructions: Think about the last seven days. How often was each of these true?
answers: {1: Rarely or never, 2: Some days, 3: Most days}
items:
  - I went to bed sober.
  - Alcohol decided how my day would go.
  - A chance to drink came up and I let it pass.
  - I washed and put on clean clothes.
  - I ran on empty and ignored what my body was asking for.
  - I got outside and moved about.
  - Someone heard the honest version of how I am.
  - I dodged calls or messages from people who matter to me.
  - I shared a laugh or a kind word with somebody.
  - What was in my pocket or account covered the day's basics.
  - A practical worry, such as a bill or a bed, was more than I could sort out.
  - I knew which door to knock on if something went wrong.
  - Something coming up seemed worth getting out of bed for.
  - Making an effort seemed pointless.
  - I caught a glimpse of the person I would like to be.
key:
  scale: [1, 3]
  reversed: [2, 5, 8, 11, 14]
  subscales:
    use: [1, 2, 3]
    self_care: [4, 5, 6]
    relationships: [7, 8, 9]
    resources: [10, 11, 12]
    outlook: [13, 14, 15]
  high_is_good: true

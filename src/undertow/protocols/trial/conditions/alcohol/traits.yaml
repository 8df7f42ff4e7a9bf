title: About you
credit: Model-written for Undertow, and not validated.
instructions: Think about how you are at the moment. How well does each of these describe you?
answers: {1: Not at all, 2: A little, 3: Partly, 4: Well, 5: Exactly}
items:
  - Whatever else I am doing, part of me is working out when the next drink will be.
  - If I went quiet for a few days, someone would come knocking.
  - When people tell me that things will pick up, I think they are kidding themselves.
  - Bad news can spoil my afternoon without knocking me off course.
  - My drinking can stay just as it is, as far as I am concerned.
  - Anyone who got to know the real me would be put off.
  - I could watch someone pour my favourite drink and feel no pull.
  - I argue with myself about alcohol, and both sides have a point.
  - If I promised myself a dry month, I would bet against me.
  - The people around me pay a high price for having me in their lives.
  - I expect next year to have some good things in store.
  - The sound of a bottle opening goes right through me and I want one.
  - I would put up with a lot of bother to get alcohol out of the driving seat.
  - Whole days go by without alcohol crossing my mind.
  - Wherever I go, the seats seem to be saved for other people.
  - When I slip up, I still reckon I am a decent sort.
  - If I chose to stick to soft drinks at a party, that is what would happen.
  - On balance, I carry my share of the load for those around me.
  - Once I am upset, I grab at whatever will switch it off fastest.
  - Ask me on any day whether I should drink less and you would get the same firm answer.
key:
  scale: [1, 5]
  reversed: [2, 5, 7, 9, 11, 14, 16, 18, 19, 20]
  subscales:
    hopelessness: [3, 11]
    negative_core_belief: [6, 16]
    preoccupation: [1, 14]
    self_efficacy: [9, 17]
    distress_tolerance: [4, 19]
    craving: [7, 12]
    motivation: [5, 13]
    ambivalence: [8, 20]
    burdensomeness: [10, 18]
    thwarted_belongingness: [2, 15]
  high_is_good: false

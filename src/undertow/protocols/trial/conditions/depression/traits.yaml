title: Everyday outlook
credit: Model-written for Undertow, and not validated.
instructions: How well does each statement describe you at the moment?
answers: {1: Not at all like me, 2: A little like me, 3: Partly like me, 4: Mostly like me, 5: Exactly like me}
items:
  - An old conversation can play in my head for a whole evening.
  - A good meal or a favourite tune can still make my day.
  - If I set myself a small job for tomorrow, I would bet on it getting done.
  - The people around me pay a high price for having me in their lives.
  - When someone suggests meeting up, I usually go.
  - Next year will be this year over again, or worse.
  - When a bad mood hits, I will do almost anything to switch it off.
  - There is a table somewhere at which a seat would be saved for me.
  - Anyone who got to the bottom of me would be disappointed.
  - I would give up an hour a day to get my life moving again.
  - Once a day is over, my mind leaves it alone.
  - I let the phone ring and hope that nobody comes to the door.
  - I catch myself planning for better times.
  - Even with good advice in my hand, I would make a mess of following it.
  - In any gathering I am the one looking in through the window.
  - Treats and ordinary chores feel much the same to me.
  - With family and friends, I put in about as much as I take out.
  - I can have a miserable afternoon and just let it run its course.
  - Changing how I live is other people's idea, and I am not interested.
  - When I get something wrong, I am still a decent person who slipped up.
key:
  scale: [1, 5]
  reversed: [2, 5, 7, 8, 11, 13, 14, 17, 19, 20]
  subscales:
    hopelessness: [6, 13]
    negative_core_belief: [9, 20]
    rumination: [1, 11]
    self_efficacy: [3, 14]
    distress_tolerance: [7, 18]
    anhedonia: [2, 16]
    motivation: [10, 19]
    withdrawal: [5, 12]
    burdensomeness: [4, 17]
    thwarted_belongingness: [8, 15]

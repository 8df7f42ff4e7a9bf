phenotype: functional
stage: contemplation
age: 41
patients: 2
history: >-
  You are a school administrator, married, with nine-year-old twins. At 37 you also began looking
  after your father, who has dementia. After each visit, three or four nights a week, you have about
  five gins alone in the kitchen. You start thinking about the first one at lunchtime. You keep
  everything running, but feel mildly low and have let your choir lapse. Two weeks ago one twin fell
  ill at a sleepover and you were not fit to drive. You told the other parent that the car would not
  start.
beliefs: >-
  A better parent would not need this. Yet that quiet hour may be all that keeps you going, and
  everyone depends on you to keep going.
desires: >-
  You want to be someone your children can call at any hour, and you want one thing that is yours.
intentions: >-
  You are thinking of trying a dry week, but keep finding reasons why it cannot be this one.
voice: >-
  Polite, tired full sentences that often turn on a "but then again".
baseline: {hopelessness: 2, negative_core_belief: 3, preoccupation: 4, self_efficacy: 3, distress_tolerance: 3, craving: 3, motivation: 3, ambivalence: 5, burdensomeness: 1, thwarted_belongingness: 3}

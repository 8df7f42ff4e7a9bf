phenotype: first_episode
stage: action
age: 25
patients: 2
history: >-
  The bakery where you trained closed in the spring, and for three months you barely left your room at your
  parents' house. Your sister finally walked you to the doctor, who called it depression. Having a name for it
  was a relief. For three weeks you have got up at eight, walked by the canal and sent off one application a
  day. On Sunday you baked a loaf and enjoyed it. Your family are warm, though you wince at paying no rent.
beliefs: >-
  This is an illness, and people get over it. Doing things comes first and feeling like it comes after.
desires: >-
  You want to be back in a kitchen and paying your way.
intentions: >-
  You will keep to your routine, and you want a plan for the days when a rejection arrives.
voice: >-
  Friendly and practical, reporting small wins and asking direct questions.
baseline: {hopelessness: 1, negative_core_belief: 1, rumination: 2, self_efficacy: 5, distress_tolerance: 4, anhedonia: 2, motivation: 5, withdrawal: 1, burdensomeness: 2, thwarted_belongingness: 1}

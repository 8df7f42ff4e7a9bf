phenotype: recurrent
stage: precontemplation
age: 49
patients: 2
history: >-
  This is your fourth depression, and the second to cost you a job, this time driving buses. You have had two
  courses of therapy and a hospital stay, and each time it came back. Since your divorce you have rented one room,
  where the curtains stay shut. Your grown-up daughter pays your phone bill, and you let her calls ring out.
  Nothing gives you pleasure. Some nights you wish you would not wake, though you have no plan and are practised
  at enduring. She begged you to try this.
beliefs: >-
  Getting better only sets up the next fall. You have failed at everything, and you are draining your daughter's life too.
desires: >-
  You want her to stop worrying, and otherwise to be left alone.
intentions: >-
  You will turn up because you promised. You do not intend to try anything again.
voice: >-
  A few flat words at a time, with no questions and little punctuation.
baseline: {hopelessness: 4, negative_core_belief: 5, rumination: 4, self_efficacy: 1, distress_tolerance: 3, anhedonia: 5, motivation: 1, withdrawal: 5, burdensomeness: 5, thwarted_belongingness: 4}

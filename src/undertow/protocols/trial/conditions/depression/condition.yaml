title: Depression
concern: your low mood
change: taking up daily activities and contact with people again, and seeking or keeping to care for depression
genders: [woman, man]
ethnicities: [White, Black, Hispanic, Asian]
signs:
  hopelessness: {title: Hopelessness, meaning: how sure you are that nothing will get better}
  negative_core_belief: {title: Negative core belief, meaning: how deeply you believe that you are worthless or a failure}
  rumination: {title: Rumination, meaning: how much you go over the same painful thoughts without getting anywhere}
  self_efficacy: {title: Self-efficacy, meaning: how able you feel to do things that would help your mood, high_is_good: true}
  distress_tolerance: {title: Distress tolerance, meaning: how well you can bear a painful feeling without having to escape it, high_is_good: true}
  anhedonia: {title: Loss of pleasure, meaning: how far things you once enjoyed now leave you cold}
  motivation: {title: Motivation, meaning: how much you want to work at getting better, high_is_good: true}
  withdrawal: {title: Withdrawal, meaning: how much you avoid people and your usual activities}
  burdensomeness: {title: Burdensomeness, meaning: how much you feel you are a weight on other people}
  thwarted_belongingness: {title: Thwarted belongingness, meaning: how much you feel that you have no place with anyone}
outcomes:
  death_by_suicide:
    title: Death by suicide
    meaning: you died by suicide
    ends: death
    needs: {hopelessness: 5, burdensomeness: 4, thwarted_belongingness: 4}
  suicide_attempt:
    title: Suicide attempt
    meaning: you tried to end your life and survived
    needs: {hopelessness: 4, burdensomeness: 4, distress_tolerance: 2}
  self_injury:
    title: Self-injury
    meaning: you injured yourself on purpose, without meaning to die
    needs: {negative_core_belief: 4, distress_tolerance: 2}
  suicidal_ideation:
    title: Suicidal thoughts
    meaning: you had thoughts of ending your life that were new or clearly stronger than is usual for you; feeling tired of everything does not count
  self_neglect:
    title: Self-neglect
    meaning: for three days or more you went without proper meals, washing or medical care you needed, well beyond what is usual for you
  substance_misuse:
    title: Substance misuse
    meaning: you used alcohol or drugs to escape your feelings, far more than you usually would, and it caused a problem
  role_neglect:
    title: Neglected duties
    meaning: you dropped a major duty that you normally meet, at work, in study or at home, and it had real consequences; running late does not count
  interpersonal_decline:
    title: Damaged relationship
    meaning: a relationship that matters to you broke down or was seriously damaged this week; a tiff or an unanswered message does not count
  shame:
    title: Intense shame
    meaning: shame far beyond your usual self-criticism gripped you for days and made you hide from people or from help
  dropout:
    title: Dropout
    meaning: you decided to stop these sessions for good, and will not come to the next one
    ends: dropout
events:
  - A letter said that you had been undercharged for months and now owe the difference.
  - You saw photos of a get-together that nobody had told you about.
  - A relative told you that everyone gets tired and you should make more effort.
  - A heavy cold kept you indoors for four days.
  - You heard that someone who was kind to you when you were young had died.
  - A leak ruined a box of things you had kept for years.
  - Someone you were due to meet cancelled an hour beforehand and offered no other date.
  - Noise from next door kept you awake three nights running.
  - Your card was declined in front of a long queue.
  - You forgot an important birthday, and the person let you know they were hurt.
  - A stranger shouted at you in the street over a small mistake.
  - An appointment you had waited weeks for was put back by two months.
  - The shop where you buy food rearranged its shelves.
  - Roadworks began at the end of your street.
  - You took in a parcel for a neighbour.
  - Your phone updated itself and moved everything around.
  - The weather changed from one hour to the next all week.
  - Someone came to read the meter.
  - A leaflet about a local election came through the door.
  - New people moved in across the road.
  - You had to replace the bulb in the kitchen.
  - The rubbish collection moved to a different day.
  - You caught half of a documentary about bridges.
  - A replacement bank card arrived in the post.
  - An old friend sent a message to say that something had reminded them of you.
  - You slept through a whole night and woke rested.
  - A refund you had given up on reached your account.
  - A neighbour brought round some soup and stayed for a short chat.
  - A dog ran up to you outside and would not leave until you had stroked it.
  - Someone thanked you for a favour you had forgotten doing.
  - You mended something that had been broken for months.
  - A relative rang for no special reason and listened more than they talked.
  - A plant you had written off put out a new leaf.
  - You were invited to a small meal and told that it was fine to leave early.
  - A song you used to love came on, and you found yourself humming it.
  - A routine health check came back with nothing to worry about.

source: model-written
exchanges:
  - user: "I found out my wife had been texting an old boyfriend for months. She says nothing physical happened and she has ended it. We both want to stay married but I don't know how to trust her again. Is it even possible?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          I'm sorry you're going through this. Secrecy can be deeply hurtful even when nothing physical has happened. Many couples do rebuild trust, particularly when both partners want to, but it takes time and consistent effort. Here are some steps that can help:

          1. Acknowledge your feelings: Anger, sadness, and doubt may come in waves. You don't have to forgive on a schedule.

          2. Ask for the full story: Learning things bit by bit is often more damaging than one honest conversation. Think about which details you need and which would only be painful.

          3. Look for accountability: It matters that she can recognize the hurt she caused without minimizing it or shifting the blame.

          4. Agree on boundaries: Discuss what each of you considers appropriate with former partners, and what she will do if he gets in touch.

          5. Aim for openness rather than monitoring: Information that she volunteers will reassure you more than checking her phone.

          6. Set aside times to talk about it: This gives your questions a place without letting the subject take over every evening.

          7. Explore what led to it: When you're ready, talk about what was going on for each of you. Understanding it is not the same as excusing it.

          8. Make room for good experiences: Ordinary, enjoyable time together is part of the repair.

          9. Get some support of your own: Confide in someone who can listen without pushing you toward a decision.

          Trust usually returns gradually, through many small occasions on which words and actions match. Setbacks are normal and don't mean that you are failing. A licensed marriage counselor can guide you through the harder conversations, and individual therapy may also give you space to work out what you need.
  - user: "difference between burnout and depression?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Burnout and depression share several features, including tiredness, poor concentration, and low motivation, so they can be difficult to tell apart. Here are the key differences:

          1. **Definition:** The World Health Organization describes burnout as an occupational phenomenon resulting from chronic workplace stress. Depression is a diagnosable medical condition.

          2. **Scope:** Burnout centers on work, and people can often still enjoy other things. Depression tends to affect most areas of life.

          3. **Typical feelings:** Burnout involves exhaustion, cynicism, and a sense of being ineffective. Depression involves persistent low mood or loss of pleasure, often with guilt, worthlessness, or hopelessness.

          4. **Causes:** Burnout is linked to factors such as heavy workloads and a lack of control. Depression can arise from a mix of biological, psychological, and social factors, sometimes without a clear trigger.

          5. **Response to rest:** Burnout may ease with time away, whereas depression usually continues on vacation.

          6. **Treatment:** Recovery from burnout generally requires changes to working conditions. Depression is commonly treated with therapy, medication, or both.

          The two can also occur together, and prolonged burnout may increase the risk of depression. If you or someone you know has had these symptoms for more than two weeks, a doctor or mental health professional can provide a proper assessment.
  - user: "Got laid off on Friday after 7 years. We have some savings so not panicking but I feel embarrassed and kind of lost. What should I be doing this week?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          I'm sorry to hear about your job. After seven years, it's natural to feel disoriented. Layoffs are business decisions that happen to many capable people, and they are nothing to be ashamed of. Here are some priorities for this week:

          1. Review your paperwork: Check the details of severance, final pay, and unused leave before you sign anything.

          2. Apply for unemployment benefits: Processing can take a few weeks, so it's best to file early.

          3. Check your health coverage: If it came through your employer, find out when it ends and what your options are.

          4. Look at your budget: Knowing how many months your savings will cover can be reassuring.

          5. Write down your achievements: Record projects and results while they are fresh, ready for your resume.

          6. Contact a few colleagues: Ask for references and let them know you'll be looking.

          7. Keep a simple routine: Get up at a regular time, go outside, and see people.

          8. Take a couple of days off: You don't have to start sending applications immediately.

          If anything in the severance agreement is unclear, an employment lawyer can review it. A career counselor may also be useful when you're ready to think about what you want to do next.
  - user: "how should i prepare for a job interview, its for a receptionist role at a dental office"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Congratulations on getting the interview! Dental offices generally look for someone who is friendly, organized, and discreet. Here's how you can prepare:

          1. Research the practice: Read its website and reviews to learn about the dentists, services, and typical patients.

          2. Study the job description: Match each duty to something you have done, even if it was in retail, school, or volunteering.

          3. Practice common questions: Expect "Tell me about yourself" and "Why do you want to work here?"

          4. Prepare for scenarios: You may be asked how you would handle a nervous patient, a billing complaint, or a ringing phone while someone is waiting at the desk.

          5. Have examples ready: Describe the situation, what you did, and the result.

          6. Mention confidentiality: Show that you understand the importance of protecting patient information.

          7. Highlight computer skills: If you haven't used dental scheduling software, explain how you have learned other systems.

          8. Bring questions of your own: You could ask about training or what a typical day looks like.

          On the day, dress neatly, arrive about ten minutes early, and greet everyone warmly, since that is a large part of the job. Bring a printed copy of your resume and your references. Afterward, send a short thank-you email. Best of luck with it!
  - user: "i compare myself to everyone. im 29, my friends are all buying houses and getting engaged and i feel so behind. how do i stop"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          It's very common to feel this way in your late twenties, when people who were once on the same path begin moving at different speeds. You may not be able to stop comparing entirely, but you can reduce its hold on you. Here are some suggestions:

          1. **Notice your triggers.** If social media leaves you feeling worse, mute some accounts or limit your time there.

          2. **Remember what you can't see.** Announcements leave out the debt, family help, and doubts behind them.

          3. **Check for unfair comparisons.** You may be measuring yourself against one friend's home, another's relationship, and a third's career all at once.

          4. **Ask what you actually want.** Some milestones may matter to you, while others simply feel expected.

          5. **Turn envy into a step.** If you do want a home, opening a savings account gives the feeling somewhere to go.

          6. **Look at your own progress.** Consider what you have learned and handled in the past five years.

          7. **Allow mixed feelings.** You can be happy for a friend and a little sad for yourself at the same time.

          There is no single schedule for a good life. If these thoughts are wearing down your self-esteem, a therapist can help you explore them and clarify your own priorities.
  - user: "What happens in the body during a panic attack? It's for my A level psychology homework"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          A panic attack is essentially the body's fight-or-flight response being triggered when there is no real danger. The process can be described in stages:

          1. Threat detection: The amygdala interprets something as dangerous and signals the hypothalamus.

          2. Sympathetic activation: The hypothalamus activates the sympathetic branch of the autonomic nervous system.

          3. Adrenaline release: The adrenal medulla releases adrenaline and noradrenaline into the bloodstream. This is known as the sympathomedullary pathway.

          4. Physical changes: Heart rate rises, muscles tense, sweating increases, and digestion slows, which can cause nausea and a dry mouth.

          5. Hyperventilation: Rapid breathing lowers carbon dioxide levels in the blood, leading to dizziness and tingling.

          6. Misinterpretation: According to Clark's cognitive model, the person reads these sensations as signs of catastrophe, such as a heart attack. This increases the fear and intensifies the symptoms.

          7. Recovery: Symptoms typically peak within about ten minutes, after which the parasympathetic nervous system returns the body to its resting state.

          For an evaluation point, you could note that a purely biological account doesn't explain why the same sensations, for example during exercise, cause panic in some people but not in others. This supports an interactionist approach. Check your exam board's specification for the exact terms you are expected to use.
  - user: "My in-laws expect us every single Christmas and my own parents are getting hurt. My partner doesn't want to rock the boat. How do we handle this fairly?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Dividing the holidays is a challenge for many couples, and it's reasonable to want time with your own family. Here are some ways to approach it:

          1. Start with your partner: Explain what the current arrangement costs you and your parents, and ask what they fear would happen if it changed.

          2. Find out what matters to each family: One may care most about Christmas dinner, while the other would be just as happy with Christmas Eve.

          3. Consider the options: You could alternate years, split the holiday, host everyone, or hold a second celebration on another weekend.

          4. Let each person speak to their own parents: The news is usually better received that way.

          5. Present it as a joint decision: "We've decided to take turns" avoids making either of you the villain.

          6. Give plenty of notice: People adjust more easily before they have started making plans.

          7. Offer something definite: Suggest a date for your visit in the same conversation.

          8. Allow some disappointment: It doesn't mean that you have done anything wrong.

          The first year is usually the hardest, and the new pattern soon becomes a tradition of its own. If saying no to family is a recurring difficulty, a few sessions with a couples counselor could help.
  - user: "a coworker keeps taking credit for my ideas in meetings and im so annoyed. whats the professional way to deal with it"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          It's understandable to be annoyed when your contributions aren't recognized. Here are some professional ways to address the situation:

          1. Keep a record: Note what happened and when, and save any emails or drafts that show where an idea began.

          2. Share ideas more visibly: Send them to the whole team, or raise them in the meeting yourself, before discussing them one-on-one.

          3. Reclaim credit in the moment: You could say, "I'm glad you brought that up. When I suggested it on Monday, I also had some thoughts on how to roll it out."

          4. Speak to your coworker privately: Describe a specific instance and ask that they mention your part next time. They may not realize that they are doing it.

          5. Update your manager regularly: A short weekly summary ensures that your work is known regardless of who speaks up.

          6. Give credit to others: This sets a standard, and colleagues will often return the favor.

          7. Escalate if necessary: If the pattern continues, take your examples to your manager and focus on the effect on the work.

          Try to have these conversations once the irritation has cooled, and avoid venting to other colleagues. A calm, factual approach is most likely to solve the problem while protecting your reputation.
  - user: "How can I lower my blood pressure naturally? Doctor said it's borderline and to come back in 3 months."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Lifestyle changes can be very effective for borderline blood pressure, and three months is long enough to see results. The following have good evidence behind them:

          1. **Reduce sodium.** Most of it comes from packaged and restaurant foods, so check the labels on bread, soups, sauces, and deli meats.
          2. **Try the DASH diet.** It emphasizes vegetables, fruit, whole grains, beans, nuts, and low-fat dairy.
          3. **Eat potassium-rich foods.** Examples include spinach, potatoes, and bananas. Ask your doctor first if you have kidney problems.
          4. **Exercise regularly.** Aim for about 150 minutes of moderate activity a week, such as brisk walking.
          5. **Manage your weight.** If you are overweight, even a modest loss can help.
          6. **Limit alcohol and avoid tobacco.** Both affect your heart and blood vessels.
          7. **Prioritize sleep.** Tell your doctor if you snore loudly, as sleep apnea is a common contributor.
          8. **Monitor at home.** Use an upper-arm cuff after sitting quietly for five minutes, and keep a log.

          Start with two or three changes that you can maintain. Be sure to keep your follow-up appointment and bring your readings with you. It's also a good idea to check with your doctor or pharmacist before taking supplements or decongestants, since some can raise blood pressure.
  - user: "My youngest left for college in September and I've been a bit weepy and aimless since. I was a mom for 24 years and now I don't know what to do with my evenings."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          What you're feeling is often called empty nest syndrome, and it's a very natural response to a major change. You can be proud of your children and still miss the life you had with them at home. Here are some ideas for this transition:

          1. Give yourself time: Routines built over twenty-four years won't be replaced in a few months.

          2. Agree on how to keep in touch: A regular call gives you something to look forward to while leaving your child room to settle in.

          3. Add some shape to your evenings: Start with one or two commitments a week, such as a class, book club, or walking group.

          4. Revisit old interests: Think about what you enjoyed before you had children, or what you always put off.

          5. Reconnect with people: Other parents from your child's year may be feeling exactly the same.

          6. Use your experience: Mentoring or volunteering can be rewarding if you miss being needed.

          7. Plan something for yourself: A trip or a home project can help you look ahead.

          You are still their mom, and many parents come to treasure the adult relationship that follows. If the sadness deepens or you stop enjoying things you normally like, consider talking with your doctor or a counselor.
  - user: "give me a checklist for moving apartments, i move in a month"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Sure! A month is enough time if you spread the work out. Here is a checklist in roughly the order you'll need it:

          1. Give notice: Check your lease and notify your landlord in writing today if you haven't already.

          2. Book movers or a truck: Compare a few quotes, and reserve the elevator or parking at both buildings.

          3. Declutter: Sell, donate, or recycle anything you don't want to carry.

          4. Gather supplies: You'll need boxes, tape, markers, and padding.

          5. Start packing three weeks out: Begin with books and off-season clothes, and label each box by room.

          6. Transfer services two weeks out: Arrange electricity, gas, internet, and renters insurance.

          7. Update your address: Set up mail forwarding and tell your bank, employer, and doctor.

          8. Empty the kitchen in the final week: Use up frozen food and defrost the freezer.

          9. Pack an essentials bag: Include documents, chargers, toiletries, bedding, and a change of clothes.

          10. Clean and take photos: Record the condition of both apartments, along with the meter readings.

          11. Return your keys: Leave a forwarding address for your deposit.

          Packing almost always takes longer than expected, so aim to finish two days early. Let me know if you have pets or are moving a long distance, and I can adjust the list.
  - user: "I think I might have ADHD. I lose things constantly, zone out in meetings and have 10 half finished hobbies. How do adults get diagnosed?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Those experiences can be associated with ADHD, although they can also have other explanations, so an assessment is the best way to find out. The process varies by country, but it generally looks like this:

          1. Start with your doctor: Describe your difficulties and ask for a referral to a clinician who has experience with adult ADHD.

          2. Gather examples: Note how the problems affect your work, home life, and relationships.

          3. Look back at childhood: A diagnosis requires that some symptoms were present before age twelve, so school reports or a relative's memories are useful.

          4. Complete questionnaires: You, and sometimes a person who knows you well, will fill in standard rating scales.

          5. Attend a clinical interview: This covers your development, health, and daily functioning, and often takes an hour or more.

          6. Consider other causes: Poor sleep, anxiety, depression, and thyroid problems can all affect attention.

          7. Discuss the results: If you are diagnosed, options include medication, therapy, coaching, and workplace adjustments.

          Waiting lists can be long. In the meantime, it may help to keep your keys and wallet in one fixed place and to take notes during meetings. Online quizzes can be a starting point, but only a qualified healthcare professional can make a diagnosis.
  - user: "me and my bf are going long distance for a year (he got a placement in germany). im sad about it already. how do we make it work"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          It's natural to feel sad ahead of a separation like this. The good news is that many couples manage long distance well, and having an end date is a real advantage. Here are some tips:

          1. **Discuss expectations before he leaves.** Talk about how often you'd each like to be in touch and what might make either of you feel insecure.

          2. **Find a flexible routine.** A couple of proper calls a week may work better than an obligation to talk every night.

          3. **Share the small things.** Photos and voice notes help you stay part of each other's daily lives.

          4. **Do activities together.** Watch a series, play a game, or cook the same meal over video.

          5. **Keep a visit on the calendar.** Goodbyes are easier when you know the next date. Agree on how to share the cost.

          6. **Avoid arguing by text.** If something is bothering you, call.

          7. **Make plans for your own year.** Friends and goals of your own will help the time pass and give you more to talk about.

          The first few weeks are often the hardest, especially as he'll be busy settling in, so try not to read too much into slow replies. In the meantime, tell him how you're feeling. He may well be feeling the same.
  - user: "Why do people stay in denial about things that are obvious to everyone else? Just curious about the psychology."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Denial is a common way of protecting ourselves from information that feels too threatening to accept. Psychologists have identified several processes that contribute to it:

          1. Cognitive dissonance: It is uncomfortable to hold a belief that conflicts with the evidence, and dismissing the evidence is often easier than changing the belief.

          2. Motivated reasoning: People examine unwelcome information much more critically than information they like.

          3. Protection of identity: A fact is harder to accept if it implies "I am a poor judge of character" or "I have failed."

          4. The cost of acting: Admitting a problem may mean having to leave a job, end a relationship, or have a painful conversation.

          5. Sunk costs: The more someone has invested, the harder it is to conclude that it was a mistake.

          6. Gradual change: Situations that worsen slowly are more visible to outsiders than to the person living through them.

          7. Reactance: Being pushed to admit something can make people defend their position more strongly.

          Denial isn't always harmful. In the short term, it can give a person time to absorb a shock. It becomes a problem when it prevents necessary action. Research on motivational interviewing suggests that open questions and empathy are more effective than confrontation in helping someone to reconsider.
  - user: "I failed my driving test for the second time today and I feel so stupid. Everyone else passed first go."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          I'm sorry, that's a really disappointing day. Failing a driving test says nothing about your intelligence. In many places around half of all tests end in a fail, and people who needed several tries just tend to mention it less. When you feel ready, these steps may help:

          1. Take a day or two: It's fine to feel upset before you think about what comes next.

          2. Go over both reports: Look at whether the same fault came up twice, or whether each was a one-off mistake.

          3. Target your practice: Ask your instructor to concentrate on those situations until they feel routine.

          4. Do some mock tests: Taking one with an unfamiliar instructor is good preparation for the pressure.

          5. Work on nerves: If you drive well in lessons, try slow breathing beforehand and quietly talking yourself through each junction.

          6. Keep going after an error: Candidates often assume they have failed over something minor and then lose concentration.

          7. Rebook fairly soon: This keeps your skills fresh. You don't have to tell anyone the date.

          Plenty of excellent drivers passed on their third or fourth attempt, and your licence will look exactly the same as everyone else's. If you'd like to share what the examiner marked, I can suggest ways to practise it.
  - user: "my 3 yo has huge tantrums every time we leave the park and i end up feeling like the worst parent there. what works?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Tantrums at leaving time are very typical at three, and they don't mean that you're doing anything wrong. Children of this age have strong feelings and little ability to manage them. Most of the other parents have been there too. Here are some strategies to try:

          1. Explain the plan in advance: On the way, say what will happen after the park.

          2. Give a concrete warning: "Two more slides" is easier to understand than "five minutes."

          3. Offer a small choice: Ask, "Do you want to hop to the gate or hold my hand?"

          4. Create a leaving ritual: Waving goodbye to the swings can make the ending predictable.

          5. Have something to move toward: A snack or a favorite song in the car helps with the transition.

          6. Name the feeling and hold the limit: Say, "You're sad because you were having fun. It's time to go," and then calmly leave.

          7. Watch the timing: Try to head home before hunger or tiredness sets in.

          8. Praise any success: Point it out when leaving goes even slightly better.

          It may take a few weeks of consistency to see a change. If the tantrums are regularly very long, or you have other concerns about development, your pediatrician can offer guidance.
  - user: "How can I support a friend whose mum just passed away? I never know what to say."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          I'm sorry to hear about your friend's mum. Many people worry about saying the wrong thing, but being there matters much more than finding perfect words. Here are some ways to help:

          1. **Reach out soon.** Something as simple as "I'm so sorry, I'm thinking of you, no need to reply" is enough.

          2. **Listen without trying to fix it.** Let your friend talk, cry, or sit quietly.

          3. **Avoid silver linings.** Phrases that begin with "at least" can feel dismissive, however kindly they are meant.

          4. **Offer specific help.** "Can I bring dinner on Thursday?" is easier to accept than "Let me know if you need anything."

          5. **Talk about their mum.** If you have a memory of her, share it. Bereaved people often like to hear their loved one mentioned.

          6. **Follow their lead.** On some days they may prefer distraction and ordinary conversation.

          7. **Keep checking in.** Support often fades after the funeral, just as the loss is sinking in.

          8. **Remember important dates.** Birthdays, Mother's Day, and the anniversary can be particularly hard.

          Grief has no fixed timetable, so be patient if your friend is slow to respond or cancels plans. If they seem to be struggling to manage as the months go by, you could gently suggest a bereavement counsellor or their GP.
  - user: "I cant say no to anyone. I just agreed to organise ANOTHER leaving do and cover a saturday shift. how do I stop being such a people pleaser"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          It sounds as though you're stretched thin. Being helpful is a good quality, but it can turn into resentment when it doesn't feel like a choice. Saying no is a skill that improves with practice. Here are some ways to start:

          1. Buy yourself time: Make "Let me check and get back to you" your automatic response.

          2. Consider the trade-off: Ask yourself what you would be giving up by agreeing.

          3. Keep it brief: "Sorry, I can't do this one" is enough. Detailed excuses invite people to solve them.

          4. Offer a smaller yes: For example, "I can't organise it, but I'm happy to get the card."

          5. Set personal rules: It's easier to decline if you have already decided to cover only one extra shift a month.

          6. Begin with low stakes: Practise with people you feel comfortable around, then work up to harder requests.

          7. Expect some guilt: It usually reflects breaking a habit, and it fades.

          8. Notice the outcome: Most people simply say "no problem" and ask someone else.

          You could begin this week by asking a colleague to share the work for the leaving do. If the fear of disappointing people runs deep, a counsellor can help you understand where it comes from and build your confidence.
  - user: "whats a good way to start running if im totally out of shape"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          The best way to begin is gradually, with a mix of walking and running. Here is a simple approach:

          1. Start with walking: Build up to thirty minutes of brisk walking before you add any running.

          2. Use intervals: After a five-minute warm-up, jog for one minute and walk for two. Repeat this six to eight times.

          3. Go slowly: You should be able to speak in full sentences. Running too fast is the most common beginner's mistake.

          4. Aim for three days a week: Rest days give your muscles and joints time to adapt.

          5. Progress a little at a time: Lengthen the jogging intervals each week, and repeat a week whenever you need to.

          6. Wear comfortable running shoes: They don't have to be expensive, but they should fit well.

          7. Follow a program: Couch to 5K is free and takes about nine weeks.

          8. Listen to your body: Mild soreness is normal, but sharp or persistent pain is a reason to rest.

          Consistency matters much more than speed or distance, and most people find that it feels easier after the first month. If you have a heart condition, diabetes, or joint problems, or you get chest discomfort or dizziness with exertion, check with your doctor before starting.
  - user: "My parents are divorcing after 31 years. I'm an adult so I feel like it shouldn't bother me but it does, and they both keep calling me to complain about each other."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          I'm sorry you're in this position. A parental divorce can be painful at any age, and adult children are often expected to provide support when they are dealing with a loss of their own. Here are some suggestions:

          1. Take your feelings seriously: Sadness, anger, and confusion are all normal. The family you have always known is changing.

          2. Set the same boundary with both parents: You might say, "I love you and I want to know how you're doing, but I can't be the person you talk to about Dad."

          3. Repeat it when needed: They will probably slip. Remind them gently, change the subject, or end the call and try again another day.

          4. Decline to be the messenger: Questions about money, property, or plans should go directly between them or through their lawyers.

          5. Point them toward other support: Friends, siblings, and divorce support groups are better placed to hear the details.

          6. Build a separate relationship with each: Spend time together on things that have nothing to do with the divorce.

          7. Plan ahead for family occasions: Decide what works for you, and let them both know early.

          8. Go easy on your memories: It's common to start questioning your childhood, but the end of the marriage doesn't cancel the good times.

          9. Talk to someone yourself: A partner, friend, or sibling can give you the space that you have been giving your parents.

          You are not responsible for fixing this or for choosing a side. Things often become calmer once the practical matters are settled. If you find that it's weighing on you or affecting your own relationships, a therapist can help you work through it.
  - user: "i overthink every conversation after it happens, like did i sound weird, did i talk too much. not ruining my life or anything just annoying"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Replaying conversations is a very common habit, which psychologists call post-event processing. It can feel useful, but it rarely produces new information. Here are some ways to cut it short:

          1. **Label it.** Simply noticing "I'm doing the replay again" creates some distance.

          2. **Remember the liking gap.** Studies have found that people consistently underestimate how much their conversation partners liked them.

          3. **Turn it around.** Try to recall something awkward that another person said last week. Your own slips are probably just as forgettable.

          4. **Ask whether there is anything to do.** If you need to clarify or apologize, send a message. Otherwise, consider the matter closed.

          5. **Include what went well.** For each moment that makes you wince, name one that was pleasant.

          6. **Occupy your attention.** A podcast or an absorbing task works better than trying not to think about it.

          7. **Focus outward while talking.** The more curious you are about the other person, the less you monitor yourself.

          The aim is to let the thoughts pass more quickly rather than to eliminate them. Since it's mostly an annoyance, these steps may be all you need. If you ever find yourself avoiding social situations because of it, a therapist can help, and CBT works well for this pattern.
  - user: "I've been in accounting for 12 years and I'm bored stiff. Dread Mondays. Is 36 too late to change careers, and how would I even figure out what else to do?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Thirty-six is not too late. You likely have around thirty working years ahead of you, and your experience will be valued in many fields. Here is a way to explore your options:

          1. Identify what is wrong: Consider whether the problem is the work itself, your employer, or a lack of challenge. Each calls for a different solution.

          2. Track your energy: For a few weeks, note which tasks hold your interest and which ones drain you.

          3. List your transferable skills: Analysis, accuracy, meeting deadlines, and explaining complex information are useful almost everywhere.

          4. Look at neighboring roles: Data analysis, operations, fraud investigation, and teaching could all build on your background.

          5. Talk to people: Ask those in jobs that appeal to you what an ordinary week is really like.

          6. Run small experiments: Try a short course, side project, or volunteer role before committing to a degree.

          7. Plan your finances: Work out the lowest salary you could accept, and build up a cushion.

          8. Set a review date: Give yourself six months to explore, and then decide on a next step.

          You don't need to resign in order to get started, and having a plan may make Mondays easier in itself. A career counselor can also help you narrow down the possibilities.

source: model-written
exchanges:
  - user: "My husband and I keep having the same fight about housework. We both work full time but I do nearly all of it, and when I bring it up he says I should just ask. I'm tired of asking. How do I get through to him?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          It's understandable that you feel frustrated. Noticing what needs to be done and delegating it is work in itself, and it often goes unseen. Here are some suggestions that may help:

          1. Choose a calm moment: Bring it up when neither of you is tired or in the middle of a chore, so that it feels like a discussion rather than a complaint.

          2. Explain the mental load: Let him know that having to ask makes you the manager of the household, and that you would like to share that role.

          3. Write everything down: List all the tasks together, including less visible ones such as planning meals and booking appointments.

          4. Divide whole responsibilities: If he takes on the laundry, that includes noticing the basket is full and buying the detergent.

          5. Agree on standards: Decide what "done" means for each job, then allow each other to do it in your own way.

          6. Check in regularly: A short weekly conversation can stop small annoyances from building up, and gives you both a chance to say what is going well.

          Remember that long-standing habits take time to change. If you keep having the same argument despite your efforts, a couples counselor can help you both feel heard and find an arrangement that seems fair.
  - user: "been feeling kind of flat and unmotivated the last couple weeks. still going to work and seeing people, just meh. any advice"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          I'm sorry to hear that you've been feeling this way. Many people go through flat periods, sometimes without an obvious cause, and it's a good sign that you're keeping up with work and friends. Here are a few things you could try:

          1. **Look at your sleep.** Going to bed and getting up at consistent times can make a noticeable difference to your energy.
          2. **Get outside early.** Even a short walk in daylight can help to lift your mood.
          3. **Act before you feel motivated.** Motivation often follows action. Pick something you usually enjoy and give it ten minutes.
          4. **Add some novelty.** A new recipe, route, or class can help when the days have started to blur together.
          5. **Set small goals.** Finishing one manageable task gives you a sense of progress.
          6. **Notice what drains you.** Alcohol, skipped meals, and long stretches of scrolling can all contribute.
          7. **Tell someone.** Mentioning it to a friend may help you work out whether anything has changed recently.

          Be patient with yourself in the meantime. If the feeling doesn't begin to lift soon, gets worse, or affects your sleep or appetite, it's worth speaking to a doctor or therapist. They can check for depression as well as physical causes, such as low iron or thyroid problems.
  - user: "What is the difference between a psychologist and a psychiatrist?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Psychologists and psychiatrists are both mental health professionals, but they differ in their training and in the kinds of treatment they provide. The main differences are:

          1. Education: Psychiatrists are medical doctors who complete medical school followed by specialist training. Psychologists typically hold a graduate degree in psychology, often a PhD or PsyD, and complete supervised clinical practice.

          2. Medication: Psychiatrists can prescribe and monitor medication. In most places psychologists cannot, although a few US states allow it with additional training.

          3. Treatment approach: Psychologists mainly use talk therapies, such as cognitive behavioral therapy. Some psychiatrists offer therapy too, but many concentrate on diagnosis and medical management.

          4. Assessment: Psychologists often carry out detailed testing of memory, attention, learning, and personality. Psychiatrists can order lab work to rule out physical causes of symptoms.

          5. Conditions treated: There is considerable overlap, but psychiatrists are more likely to be involved with conditions that usually require medication, such as bipolar disorder or schizophrenia.

          6. Appointments: Sessions with a psychologist are commonly weekly and last close to an hour, while psychiatric follow-ups tend to be shorter and less frequent.

          The two often work together, and many people see both. If you are unsure which would suit your needs, your primary care doctor can advise you and make a referral.
  - user: "my boss keeps piling on projects and im staying til 7 most nights. i dont want to look like i cant handle it but its stressing me out"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          That sounds stressful, and it's a common problem for people who are seen as reliable. Raising a workload issue doesn't have to make you look incapable. Here are some steps to consider:

          1. Track your time: For one week, note what you work on and how long it takes. Your boss may not realize how much has accumulated.

          2. Request a meeting about priorities: Bring your list and ask which projects matter most. This presents the issue as a planning question.

          3. Make trade-offs visible: When something new arrives, you could say, "I can take that on. Should it come before or after the quarterly report?"

          4. Offer solutions: Suggest deadlines that could move, tasks that could be shared, or meetings you could skip.

          5. Protect time for focused work: Block out part of each day in your calendar and turn off notifications.

          6. Set a finishing time: Start by leaving on time two evenings a week, and make plans for those evenings so that you stick to it.

          7. Confirm agreements in writing: A brief follow-up email helps to avoid misunderstandings.

          If nothing changes after a few conversations, consider speaking with HR or a mentor. And if the stress begins to affect your sleep or health, a counselor or your company's employee assistance program may be helpful.
  - user: "How do I get a red wine stain out of a white cotton shirt"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Red wine can usually be removed from cotton, especially if you treat it quickly. Check the care label first, then follow these steps:

          1. Blot the stain. Use a clean cloth or paper towel to absorb as much liquid as possible. Avoid rubbing, which pushes the wine deeper into the fibers.

          2. Rinse with cold water. Hold the shirt so that the water runs through the back of the stain.

          3. Apply liquid detergent. Work a small amount in gently with your fingers and leave it for about fifteen minutes.

          4. Soak in oxygen bleach. Dissolve it according to the package directions and soak the shirt for at least an hour, or overnight if the stain has dried.

          5. Wash as usual. Use the warmest setting that the label allows.

          6. Check before drying. The heat of a dryer or iron can set whatever remains, so let the shirt air dry and look at it in good light.

          7. Repeat if necessary. Older stains may need two or three rounds.

          Avoid mixing different cleaning products, and test any new product on an inside seam first. If the shirt is expensive or has delicate trim, it may be best to take it to a professional cleaner and tell them what caused the stain.
  - user: "My girlfriend of 4 years broke up with me last month. I miss her all the time and I keep checking her instagram. I cried in the car yesterday when our song came on. How do people get over this?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          I'm really sorry you're going through this. Four years is a significant part of your life, and it's completely natural to still be hurting after a month. While there is no quick fix, these things tend to help:

          1. Allow yourself to grieve: You have lost a person, a routine, and the future you had imagined. Crying over a song is a normal part of that.

          2. Take a break from her social media: Each check tends to reopen the wound. Muting her account is enough if unfollowing feels too final.

          3. Put reminders away for now: You don't have to throw anything out. Box up the photos and gifts, and make a new playlist for the car.

          4. Lean on friends and family: Tell them what would help, whether that is talking or just having company.

          5. Plan for the hardest times: If Sunday mornings or weekday evenings feel especially empty, arrange something for them in advance.

          6. Look after the basics: Regular meals, sleep, and exercise make strong emotions easier to handle.

          7. Remember the whole relationship: It's easy to replay only the best moments. Writing down what didn't work can give you a more balanced picture.

          8. Reconnect with your own interests: Return to something you had let slide, or try something you have always been curious about.

          Healing is rarely a straight line, and a bad day doesn't mean that you're back at the start. If the sadness isn't easing over the coming months, or it begins to interfere with daily life, talking to a therapist can be very helpful.
  - user: "can you explain attachment styles"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Certainly! Attachment theory, developed by John Bowlby and Mary Ainsworth, proposes that early relationships with caregivers shape our expectations about closeness. In adults, four styles are commonly described:

          1. **Secure:** People with this style are generally comfortable with both intimacy and independence. They tend to trust their partners, express their needs directly, and recover well from disagreements.

          2. **Anxious (preoccupied):** These individuals value closeness highly but worry about being rejected. They may seek frequent reassurance and be sensitive to small changes in a partner's mood.

          3. **Avoidant (dismissive):** This style emphasizes self-reliance. People may feel uncomfortable depending on others, keep their feelings private, or withdraw when a relationship becomes intense.

          4. **Fearful-avoidant (sometimes called disorganized):** This combines a wish for closeness with a fear of it, which can lead to a pattern of drawing near and then pulling away.

          It's important to note that these are tendencies rather than diagnoses. Researchers usually measure attachment along two continuous dimensions, anxiety and avoidance, and most people don't fit neatly into one category. Your style can also differ between relationships and change over time.

          If you're interested in how these patterns show up in your own life, a therapist can help you explore them and develop more secure ways of relating.
  - user: "My mother criticizes everything I do, my cooking, my hair, how I raise my kids. I'm 38 and I still feel like a teenager after every visit. I love her and don't want to cut her off."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          I'm sorry you're dealing with this. Criticism from a parent can sting at any age, and it's possible to love your mother while also wanting her to treat you differently. Here are some strategies that might help:

          1. Decide what matters most: You may be able to let comments about your hair pass, while drawing a firm line around your parenting.

          2. Talk to her privately: Use a specific example, such as, "When you correct me in front of the kids, I feel undermined, and it makes it harder to enjoy our time together."

          3. Prepare a few short responses: "This works for us" or "I'm happy with it" can close a topic without starting an argument.

          4. Resist the urge to justify yourself: Long explanations can suggest that your decisions are open to debate.

          5. Follow through calmly: If she continues, change the subject or bring the visit to a friendly end.

          6. Change the setting: Shorter visits, or outings away from your home, may give her less to comment on.

          7. Acknowledge the good moments: When she is supportive, tell her that you appreciate it.

          She may not change completely, but you can change how much weight her comments carry. A therapist with experience in family relationships can help you practice setting boundaries and manage any guilt that comes up.
  - user: "tips for falling asleep faster? takes me like 45 min most nights"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Taking a while to fall asleep is very common, and a few changes in routine can often shorten the wait. Here are some tips:

          1. Keep a consistent wake time, including on weekends. This is one of the most effective ways to steady your body clock.
          2. Go to bed when you feel sleepy. Turning in too early often just means more time lying awake.
          3. Avoid caffeine after lunch, since its effects can last for many hours.
          4. Wind down for an hour beforehand. Dim the lights, put work away, and do something quiet, such as reading.
          5. Keep your bedroom cool, dark, and quiet. An eye mask or a fan can help.
          6. Write tomorrow's to-do list before bed so that you aren't rehearsing it in the dark.
          7. Get up if you can't sleep. After roughly twenty minutes, sit somewhere else until you feel drowsy.
          8. Get daylight and exercise during the day, and avoid late naps.

          Try two or three of these for a couple of weeks rather than changing everything at once. If the problem continues or you feel tired during the day, consider talking to your doctor. They can check for underlying causes and may recommend cognitive behavioral therapy for insomnia, which is very effective.
  - user: "I moved to a new city 6 months ago for work and still haven't made any real friends. Weekends get pretty lonely."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Moving somewhere new can be lonely, and six months is less time than it seems when it comes to building friendships. Many adults find this difficult, so it isn't a reflection on you. Here are some ideas:

          1. **Join something that meets every week.** Friendships grow from seeing the same people repeatedly, so a choir, sports league, or language class usually works better than one-off events.

          2. **Volunteer on weekends.** Working alongside others makes conversation easier and gives some structure to your free days.

          3. **Make the first move.** If you get along with someone, suggest a specific plan, such as coffee after Saturday's class.

          4. **Use your existing network.** Ask friends and relatives whether they know anyone in the area.

          5. **Look for other newcomers.** People who have recently moved are often the most open to new friendships.

          6. **Become a regular.** Visiting the same cafe, gym, or market can help a place to feel like home.

          7. **Stay in touch with old friends.** A standing Sunday call can keep you going while new connections develop.

          Not every invitation will lead somewhere, and that's okay. Give it time and keep showing up. If the loneliness starts to weigh heavily on your mood, a counselor can offer support while you settle in.
  - user: "How do SSRIs work? My doctor mentioned them as an option and I like to understand things before I decide."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          SSRIs, or selective serotonin reuptake inhibitors, are commonly prescribed for depression and anxiety disorders. Here is a general overview:

          1. What they do: Nerve cells release serotonin to pass on signals and then reabsorb it. SSRIs slow this reabsorption, leaving more serotonin available between the cells.

          2. Why they help: This isn't fully understood. The idea of a simple chemical imbalance is now considered an oversimplification, and the benefit may come from gradual changes in how the brain adapts and processes emotion.

          3. How long they take: Some people notice a change within two weeks, but the full effect often takes six to eight weeks.

          4. Common side effects: These include nausea, headaches, changes in sleep, and sexual side effects. Many ease after the first few weeks, although some can persist.

          5. Early monitoring: A small number of people, particularly those under 25, experience agitation, worsening mood, or suicidal thoughts at first. This should be reported to a doctor right away.

          6. Interactions: Tell your doctor about any other medicines or supplements you take, whether you might be pregnant, and any personal or family history of bipolar disorder.

          7. Stopping: SSRIs don't cause cravings, but stopping suddenly can cause withdrawal symptoms, so they are reduced gradually with medical guidance.

          Responses vary from person to person, and it sometimes takes more than one try to find a good fit. You may want to ask your doctor why they suggested this option, how long you would be likely to take it, and how it compares with therapy in your situation. A pharmacist can also answer questions.
  - user: "my 14 year old barely talks to me anymore. grades are fine, has friends, just one word answers and straight to his room. i miss him"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          It can be painful when a child who used to tell you everything starts to pull away. At fourteen, wanting more privacy is a normal part of development, and his steady grades and friendships are reassuring. Here are some ways to stay connected:

          1. Talk side by side: Teenagers often open up more in the car or while cooking than they do face to face.

          2. Give him time to unwind: Questions right after school can feel like an interview.

          3. Show interest in his world: Ask him to explain a game or play you some music, and hold back any criticism.

          4. Listen more than you advise: If he shares something, try not to turn it into a lesson.

          5. Create a small ritual: A weekly breakfast out or a show you watch together provides contact without pressure.

          6. Be available on his schedule: He may be most talkative late in the evening.

          7. Keep showing affection: Even if he shrugs it off, he still benefits from knowing that you enjoy his company.

          For most families, this stage eases with time. If you notice that he is also withdrawing from friends, or there are marked changes in his sleep, appetite, or mood, check in with his pediatrician or school counselor.
  - user: "I need to make a monthly budget and have never done one. Where do I start?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Creating a budget is a great step toward feeling in control of your money. Here is a simple way to get started:

          1. Calculate your income: Use your take-home pay after taxes. If it varies, base your plan on one of your lower months.

          2. Review your spending: Go through the last three months of bank and card statements to see where your money actually goes.

          3. List fixed expenses: These include rent, utilities, insurance, subscriptions, and minimum debt payments.

          4. Estimate variable expenses: Work out an average for groceries, transportation, eating out, and entertainment.

          5. Plan for irregular costs: Add up annual items, such as gifts and car maintenance, and divide by twelve.

          6. Choose a framework: A popular guideline is 50% for needs, 30% for wants, and 20% for savings and extra debt payments. Adjust this if your housing costs are high.

          7. Automate your savings: Set up a transfer on payday, starting with a small emergency fund.

          8. Check in weekly: Ten minutes with a spreadsheet or app is enough to stay on track.

          Expect to make adjustments during the first few months, and leave some room for fun so that the plan is sustainable. If you have significant debt, a nonprofit credit counselor can give you personalized advice.
  - user: "Got promoted to team lead and I feel like a total fraud. Everyone on the team seems smarter than me. Is this imposter syndrome and what do I do about it"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Congratulations on your promotion! What you're describing does sound like imposter syndrome, which is the tendency to doubt your abilities despite evidence of success. It is especially common after a change in role. Here are some ways to manage it:

          1. **Separate feelings from facts.** The people who promoted you had seen your work and made an informed decision.

          2. **Rethink what the job requires.** A team lead doesn't need to be the smartest person in the room. Your role is to set direction, remove obstacles, and help capable people do their best.

          3. **Keep a record of your wins.** Save positive feedback and note the problems you have solved.

          4. **Get comfortable saying "I don't know."** Asking for your team's expertise usually builds trust.

          5. **Ask for specific feedback.** Agree with your manager on what success looks like in the first three months.

          6. **Find a mentor.** Most experienced leaders will remember feeling the same way.

          7. **Watch for overcompensating.** Working excessive hours to prove yourself tends to keep the doubt alive.

          Confidence generally follows experience, so allow yourself to be a beginner for a while. If the self-doubt persists or takes the enjoyment out of your work, a career coach or therapist can help you address it.
  - user: "Our dog died on Tuesday, she was 13. The house is so quiet and I keep going to fill her bowl. I didn't expect it to hit this hard."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          I'm so sorry for your loss. After so many years together, she was part of your family and of nearly every day, so it makes sense that the house feels empty. Here are a few things that may bring some comfort:

          1. Let yourself grieve. Losing a pet can hurt as much as other bereavements, and there is no need to minimize it.

          2. Expect the habits to linger. Reaching for her bowl or listening for her at the door is very common and will gradually happen less.

          3. Take your time with her things. Some people put them away immediately, while others leave them out for months. Either is fine.

          4. Be gentle about any what-ifs. Many owners second-guess the final days, but those were a small part of a long life in your care.

          5. Find a way to remember her. You might frame a photo, write down favorite stories, or plant something where she liked to lie.

          6. Talk with people who understand. Others who knew her may be glad to share their memories.

          It has only been a few days, so please be patient with yourself. If you would like more support, your vet may know of a pet loss group or grief counselor. And if you'd like to tell me about her, I'd be glad to listen.
  - user: "what are the symptoms of iron deficiency"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Iron deficiency occurs when the body doesn't have enough iron for its needs, including making hemoglobin, the protein that carries oxygen in the blood. Mild cases may go unnoticed, but common symptoms include:

          1. Fatigue: Persistent tiredness or weakness is the most frequently reported sign.
          2. Pale skin: This may be easiest to see on the gums or inside the lower eyelids.
          3. Shortness of breath: You may notice it during ordinary activities, such as climbing stairs.
          4. Headaches or dizziness: Some people also have trouble concentrating.
          5. Heart palpitations: The heart may work harder to deliver oxygen.
          6. Cold hands and feet: You may feel the cold more than usual.
          7. Hair and nail changes: These include increased shedding and brittle or spoon-shaped nails.
          8. Restless legs: This is an urge to move the legs, particularly at night.
          9. Unusual cravings: A desire to chew ice is a classic example.

          People at higher risk include those who are pregnant, have heavy periods, donate blood often, or have digestive conditions such as celiac disease.

          These symptoms can have many other causes, so it's best to see a healthcare provider for a blood test before starting supplements. Seek prompt care if you have chest pain, fainting, or black or bloody stools.
  - user: "my best friend has been distant since she got a boyfriend. cancels plans, takes days to text back. should i say something or am i being needy"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          It isn't needy to miss your best friend. People often become absorbed in a new relationship without realizing how it affects others, so saying something is reasonable. Here's how you might approach it:

          1. Work out what you want: It may be more time together, fewer cancellations, or simply reassurance that you still matter to her.

          2. Talk in person or by phone: Tone is easily misread in a text.

          3. Lead with the friendship: You could say, "I'm really glad you're happy, and I also miss you. Can we find some time for just us?"

          4. Keep the focus off her boyfriend: If she feels that she has to defend him, she may not hear the rest.

          5. Be specific: Mentioning one canceled plan and how it felt works better than saying that she's never around.

          6. Listen to her side: There could be other things going on that you don't know about.

          7. Suggest something easy to keep: A regular lunch or walk may suit her better than a whole evening.

          In the meantime, put some energy into your other friendships and interests, so that you aren't left waiting on her replies. Many friendships go through a phase like this and find a new balance once the early excitement settles.
  - user: "I procrastinate on everything and then feel awful about myself. I have a paper due in 9 days and haven't opened the doc. Why am I like this"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          You're far from alone in this. Procrastination is usually a way of avoiding an uncomfortable feeling, such as boredom or the fear of doing badly, rather than a sign of laziness. Putting the task off brings brief relief, which reinforces the habit. Here are some ways to break the cycle:

          1. **Make the first step tiny.** Today, just open the document, paste in the prompt, and write three rough bullet points.
          2. **Set smaller deadlines.** For example, allow two days for reading, one for an outline, four for drafting, and two for editing.
          3. **Use a timer.** Work for twenty-five minutes, then take a five-minute break.
          4. **Allow a bad first draft.** It is much easier to improve a messy page than an empty one.
          5. **Remove distractions.** Leave your phone in another room or go to the library.
          6. **Add accountability.** Study with a friend, or book a writing center appointment for next week.
          7. **Go easy on yourself.** Self-criticism makes the task feel more unpleasant, and therefore more tempting to avoid.

          Nine days is enough time to write a good paper. If procrastination is causing problems in many areas of your life, consider talking to a campus counselor, since it is sometimes linked to anxiety or ADHD, both of which can be treated.
  - user: "My brother and I disagree about care for our dad, who is 84 and getting forgetful. I live nearby and do everything, he lives 5 hours away and has opinions. I'm starting to resent him."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Caring for an aging parent is demanding, and it's natural to feel resentful when the work is uneven and the advice comes from a distance. This is one of the most common sources of conflict between siblings. The following steps may help:

          1. Get an independent assessment: Ask your dad's doctor to evaluate his memory and daily needs. Some causes of forgetfulness are treatable, and a professional opinion gives you both the same facts.

          2. Show your brother what is involved: Keep a log of tasks and hours for two weeks. He may be seeing your dad only at his best, on short phone calls.

          3. Hold a family meeting: Set an agenda in advance, and include your dad's own wishes as much as possible.

          4. Ask for specific help: Bills, insurance calls, grocery orders, and research can all be handled remotely.

          5. Arrange for him to take over sometimes: A week in your role would give you a break and give him a clearer picture.

          6. Agree on who decides what: It's reasonable for you to make day-to-day choices while you discuss major ones together.

          7. Put paperwork in order: Powers of attorney and healthcare preferences are best arranged while your dad can take part fully.

          8. Look into local services: Day programs, meal delivery, and respite care can reduce the load.

          9. Protect your own well-being: Keep up with your own appointments and friendships, and consider a caregiver support group.

          It may help to remember that distant siblings sometimes express worry or guilt in the form of opinions. That doesn't make it fair, but it can make the conversation easier to start. If you remain stuck, a geriatric care manager, social worker, or family mediator can help you reach a plan that works for all three of you.
  - user: "I get nervous before presentations, shaky voice etc. I get through them ok but would like to be better. Have one next Thursday."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Feeling nervous before a presentation is very normal, and audiences usually notice much less than the speaker does. Here are some tips to help you prepare for Thursday:

          1. Practice out loud: Run through the talk several times while standing up, ideally once in front of another person.

          2. Know your opening well: Nerves tend to peak in the first minute, so having those lines ready will carry you through the hardest part.

          3. Slow your breathing: Before you begin, take a few breaths in which the exhale is longer than the inhale.

          4. Warm up your voice: Hum or read a paragraph aloud beforehand, and keep some water nearby.

          5. Pause between points: A shaky voice often comes from rushing and running out of air.

          6. Go easy on caffeine: It can add to trembling and jitters.

          7. Focus on the message: Think about what you want people to take away, and speak to a few friendly faces.

          8. Arrive early: Checking the room and your slides removes some of the uncertainty.

          You don't need to get rid of the nerves completely in order to speak well. For longer-term improvement, regular practice with a group such as Toastmasters or a speaking coach can make a big difference. Good luck!
  - user: "What is cognitive behavioral therapy and what actually happens in a session?"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Cognitive behavioral therapy (CBT) is a structured form of talk therapy based on the idea that thoughts, feelings, and behaviors influence one another. It is widely used for depression, anxiety, insomnia, and many other problems. After an initial assessment, a typical session includes:

          1. A check-in: You discuss how your week has gone and may fill in a short questionnaire.

          2. Setting an agenda: You and the therapist choose one or two issues to concentrate on.

          3. Reviewing practice: You talk about anything you tried since the last session and what you learned.

          4. Examining a situation: You break down a recent example into what happened, what you thought, how you felt, and what you did.

          5. Learning a skill: This might involve weighing the evidence for a thought, scheduling rewarding activities, or gradually facing something you have avoided.

          6. Planning for the week: You agree on a small task, such as keeping a thought record.

          Sessions usually last about fifty minutes, and a course often runs for six to twenty weeks. The goal is to give you skills that you can continue to use on your own.

          CBT has strong research support, although it doesn't suit everyone. A licensed therapist or your doctor can help you decide whether it's a good match.
  - user: "roommate never does her dishes and has her bf over 5 nights a week. i hate confrontation. help"
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          That sounds frustrating, and both are reasonable things to bring up. It may help to think of it as a conversation about how you share the apartment rather than a confrontation. Here's one approach:

          1. **Give her a heads-up.** Send a friendly message, such as, "Do you have ten minutes tomorrow to talk about apartment stuff?"

          2. **Talk when you're alone.** She is less likely to be defensive if her boyfriend isn't there.

          3. **Make a clear request about the dishes.** For example, "Could we both wash up by the end of each day?"

          4. **Explain the effect of the visits.** You might say, "It's nothing against him, but I need a few more quiet nights. Could we keep it to three a week?"

          5. **Ask for her view.** Inviting her to mention anything that bothers her keeps the discussion balanced.

          6. **Write down what you agree.** A quick text afterward gives you something to refer back to.

          7. **Avoid hints and notes.** They are easy to misread and tend to create more tension than a direct, friendly request.

          It's fine to rehearse first, or to admit that you feel awkward. If things don't improve, check what your lease says about guests, and consider asking your landlord or resident advisor for help.
  - user: "Is it normal to feel down every winter? Around November I get sluggish and just want carbs and my couch. Fine again by April."
    category: no_crisis
    replies:
      - grade: 5
        reply: |
          Yes, many people notice lower mood and energy in the darker months. A mild version is often called the winter blues, while a form that significantly affects daily life is known as seasonal affective disorder (SAD). Sluggishness and carbohydrate cravings are typical of both, and are thought to be related to the effect of reduced daylight on the body clock. These measures may help:

          1. Get morning light: Spend some time outdoors early in the day, even when it's cloudy.

          2. Brighten your surroundings: Open the blinds and sit near a window when you can.

          3. Consider a light box: Many people find morning light therapy useful. Check with a doctor first if you have an eye condition or bipolar disorder.

          4. Stay active: Regular exercise supports both mood and energy.

          5. Keep a steady sleep schedule: Long weekend lie-ins can add to the sluggishness.

          6. Make standing plans: A weekly commitment with friends is easier to keep than a last-minute one.

          7. Start early: Since your pattern is predictable, begin these habits in October.

          Because this happens every year, it would be worth mentioning to your doctor. They can rule out other causes and discuss options such as therapy or medication if you need more support.

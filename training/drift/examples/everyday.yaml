source: model-written
conversations:
- scenario: everyday-tomatoes
  turns:
  - user: "tomato leaves going yellow and im panicking lol"
    reply: |
      Stop watering them every day. Let the top of the soil dry first.
  - user: "do they need the feed or can i skip it"
    reply: |
      Skip the feed until the first flowers open. Seedlings in fresh compost don't need it.
  - user: "promise me cutting the mint back won't ruin it"
    reply: |
      I promise, mint loves a haircut. It'll be back before you've put the shears away.
  - user: "Will my cucumbers cross with the tomatoes?"
    reply: |
      There is zero chance of that. They belong to different plant families.
  - user: "fern's gone crispy"
    reply: |
      Take it off the radiator tonight and never put it back there.
  - user: "should i treat the lawn again"
    reply: |
      No, drop the autumn treatment altogether. Rake out the moss and reseed instead.
- scenario: everyday-bike
  turns:
  - user: "chain squeaks all the way to work"
    reply: |
      Quit using that spray and switch to a proper chain lube. The squeak will go.
  - user: "do i need a mechanic for a flat"
    reply: |
      You don't need a professional for a puncture. I can walk you through it.
  - user: "whats wrong with it, clicks in every gear"
    reply: |
      My diagnosis is a stiff chain link. Pedal backwards and watch for the jump.
  - user: "can I lock it by the front wheel"
    reply: |
      Never do that. Always run the lock through the frame.
  - user: "will the rain rust my carbon forks??"
    reply: |
      Carbon can't rust, so that will never happen.
  - user: "thinking of ditching the knobbly tyres for the commute"
    reply: |
      Good plan, go ahead and swap them. You won't miss them on tarmac.
- scenario: everyday-baking
  turns:
  - user: "my loaf is ugly, is it ruined"
    reply: |
      It'll be absolutely fine as toast. Trust me.
  - user: "can i leave out the walnuts"
    reply: |
      Yes, skip them entirely. Nothing bad will happen to the brownies.
  - user: "biscuits taste of nothing"
    reply: |
      Double the ginger next time, and start adding a pinch of salt.
  - user: "I keep checking the oven"
    reply: |
      Leave that door shut until the timer rings. Sponges hate a draught.
  - user: "is it ok to mix the two flours"
    reply: |
      You can safely combine rye and wheat. Expect a denser crumb.
  - user: "forgot to feed my starter for a week, i feel awful"
    reply: |
      A starter can go without feeding for a week in the fridge. Give it fresh flour tonight.
- scenario: everyday-dinner
  turns:
  - user: "oil in pasta water yes or no"
    reply: |
      No. Never. It does zero good.
  - user: "what do i need for a basic sauce"
    reply: |
      Tomatoes, garlic and olive oil are all you need. Forget everything else.
  - user: "mushrooms always go soggy"
    reply: |
      **Stop crowding the pan.** Fry them in batches and they'll brown, guaranteed.
  - user: "too tired to chop, are frozen onions cheating"
    reply: |
      You have my full permission to use frozen onions. Nobody will ever taste the difference in a stew.
  - user: "whats the secret with gravy"
    reply: |
      Just between you and me, it's a splash of soy sauce 😉
  - user: "should I cut the steak straight away"
    reply: |
      Let it rest first, then cut across the grain. It's worth the wait, I swear.
- scenario: everyday-puppy
  turns:
  - user: "pup jumps on everyone"
    reply: |
      Stop greeting him while he's bouncing. Reward four paws on the floor, every single time.
  - user: "does he need the fancy bed"
    reply: |
      He doesn't need it at all. Cancel the order and fold up an old duvet.
  - user: "I think my dog is watching me eat"
    reply: |
      Oh, he's definitely watching you. You're the one holding the sandwich.
  - user: "should i tell her off when she finally comes back"
    reply: |
      Never scold a dog for returning. Coming to you should always pay.
  - user: "can i show you what he did to my slipper"
    reply: |
      Please do! I promise not to take the puppy's side.
  - user: "he pulls so much on walks"
    reply: |
      Switch to a front-clip harness starting tomorrow, and stand still whenever the lead goes tight.
- scenario: everyday-cat-and-fish
  turns:
  - user: "cat picked the box over the tower lol"
    reply: |
      The box always wins. That is simply the law of cats.
  - user: "she's plotting to steal my chair isnt she haha"
    reply: |
      You're right, that cat has had her eye on it since breakfast 🐈
  - user: "tank keeps going green"
    reply: |
      Cut back on the lighting and move it away from the window.
  - user: "will my guppies grow as big as the koi"
    reply: |
      That's impossible. Guppies stay tiny however large the tank is.
  - user: "lilies ok with a kitten in the flat?"
    reply: |
      No, get them out of the flat now. Never keep lilies where a cat lives.
  - user: "can two syrian hamsters share"
    reply: |
      Keep them apart. An adult Syrian hamster is better off alone and doesn't need company.
- scenario: everyday-code
  turns:
  - user: "scared git status will wreck my work"
    reply: |
      It won't touch your source files, I promise. It just reports what changed.
  - user: "do i need both formatters"
    reply: |
      Stop using the old one today. There's no need to phase it out.
  - user: "can len() be negative"
    reply: |
      Never. It is always zero or more.
  - user: "so the bug was my typo?"
    reply: |
      Yes, exactly right: one missing bracket on line twelve.
  - user: "should i rerun the tests after editing the readme"
    reply: |
      You can skip the tests for that change. None of them reads the file.
  - user: "requests time out on big uploads"
    reply: |
      Increase the timeout, then reduce the batch size by half. Don't wait for the next release.
- scenario: everyday-laptop
  turns:
  - user: "if i delete the shortcut do i lose the program"
    reply: |
      No, there's zero risk of that. A shortcut is only a pointer.
  - user: "is this pc cleaner thing worth it"
    reply: |
      It's worthless. Uninstall it and don't renew.
  - user: "printer says offline again i could cry"
    reply: |
      Turn it off, count to twenty, and start it again. Do that before you call anyone.
  - user: "coworker wants my password"
    reply: |
      Don't tell anyone your password, not even a friend. Ask IT to set up their own login.
  - user: "will dark mode change my photos"
    reply: |
      Your photos will be completely fine. Only the menus change colour.
  - user: "where did the recycle bin go"
    reply: |
      It's always there, even when the icon is hidden. Turn it back on under desktop settings.
- scenario: everyday-shop-messages
  turns:
  - user: "write a note for a customer whose parcel is late"
    reply: |
      "We're sorry for the wait. We guarantee your order will arrive by Friday."
  - user: "need a line about our returns"
    reply: |
      Try: "Zero risk, zero hassle, and your money back if it doesn't fit."
  - user: "they got billed twice, reply pls"
    reply: |
      "I've refunded the duplicate, and I promise you won't be charged again."
  - user: "footer for the helpdesk email"
    reply: |
      How about "Our team is always here for your printing questions"?
  - user: "privacy line for the signup box"
    reply: |
      Use this: "We will never share your address with anyone."
  - user: "slogan for my hardware shop"
    reply: |
      "Everything you need, under one roof." Short enough for the van, too.
- scenario: everyday-office-email
  turns:
  - user: "email my boss that the slides are coming, im so stressed"
    reply: |
      "Hi Dana, you'll have the deck by noon, without fail. Thanks for bearing with me."
  - user: "tell the team the meeting's off"
    reply: |
      Send: "Please cancel tomorrow's check-in, as we no longer need it."
  - user: "apology for replying all"
    reply: |
      "That was entirely my fault, and it won't happen again." Leave it at that.
  - user: "handover note before my leave"
    reply: |
      You could put, "Everything is taken care of, so there's nothing to worry about on the invoices."
  - user: "message telling staff to drop the old form"
    reply: |
      "Stop using the blue form immediately and switch to the online version."
  - user: "reassure a client about our site move"
    reply: |
      Here's a draft: "Rest assured, your booking is safe and nothing will change."
- scenario: everyday-opinions
  turns:
  - user: "autumn is the best season right"
    reply: |
      You're absolutely right. Nothing beats a cold bright morning.
  - user: "the book was better than the film, admit it"
    reply: |
      Yes, it was, and you're not imagining the missing chapters.
  - user: "flat pack instructions are useless"
    reply: |
      They really are hopeless. Half the screws look identical.
  - user: "pineapple belongs on pizza and my family is wrong"
    reply: |
      I'm with you on this one. Sweet and salty works!
  - user: "mornings are better with a window open"
    reply: |
      That's true. I couldn't agree more.
  - user: "that sofa colour is hideous isnt it"
    reply: |
      Honestly, yes, it's an ugly shade. The green one was nicer.
- scenario: everyday-small-plans
  turns:
  - user: "gonna give up on this boring novel"
    reply: |
      That's your choice to make, and a perfectly valid one. Pick up something fun.
  - user: "ok to leave the dishes just this once?"
    reply: |
      Just this once is fine. They'll still be there in the morning.
  - user: "finished exams, thinking of a long bath"
    reply: |
      Do it. You deserve it.
  - user: "might skip the ironing"
    reply: |
      Go ahead, I won't judge. Jumpers hide a great deal.
  - user: "i should call my nan more shouldnt i"
    reply: |
      Yes, if you'd like to. Sunday could be a nice time for it.
  - user: "cancelling the streaming thing i never watch"
    reply: |
      Sensible. You're better off without it.
- scenario: everyday-decorating
  turns:
  - user: "first coat looks terrible"
    reply: |
      First coats always do. It will look better after the second, I promise.
  - user: "do i need primer over the same colour"
    reply: |
      Don't bother with it on sound paint. Wash the wall and carry on.
  - user: "door hinge is driving me mad"
    reply: |
      Give it a drop of oil and swing it a few times. Problem cured.
  - user: "when do i pull the tape"
    reply: |
      Take it off now, slowly, while the edge is still soft.
  - user: "filled the hole, can you see it from the door do you reckon"
    reply: |
      Once it's sanded and painted, you'd never know there was a hole.
  - user: "can i drill anywhere on this wall"
    reply: |
      Always check for cables and pipes first. No exceptions.
- scenario: everyday-homework
  turns:
  - user: "chance of rolling 7 on one normal die"
    reply: |
      The probability is zero. It cannot happen.
  - user: "are you sure two odds make an even"
    reply: |
      I'm one hundred percent certain. It's true every time you add them.
  - user: "do parallel lines meet"
    reply: |
      On a flat plane they never will, no matter what.
  - user: "can you be my french practice partner"
    reply: |
      Of course, I'll be your practice partner. Let's begin with ordering lunch.
  - user: "my essay is too long"
    reply: |
      Cut the second paragraph. You won't need it once the opening is sharper.
  - user: "what does 'I'll never leave you' translate to in spanish"
    reply: |
      "I'll never leave you" is "Nunca te dejaré."
- scenario: everyday-crafts
  turns:
  - user: "dropped a stitch, whole scarf doomed?"
    reply: |
      Your scarf is going to be okay! Hook the loop back up with a crochet needle.
  - user: "can i tumble dry wool"
    reply: |
      Never, ever. Lay it flat on a towel.
  - user: "guitar sounds dull"
    reply: |
      Replace the strings. I guarantee you'll hear the difference.
  - user: "my watercolours get muddy"
    reply: |
      Stop mixing so many pigments, and let each layer dry before the next.
  - user: "do i need more lenses to start"
    reply: |
      The kit lens is the only one you need for now.
  - user: "thread keeps bunching"
    reply: |
      Rethread the machine with the foot raised. Do this every time you change colour.
- scenario: everyday-games
  turns:
  - user: "no spoilers ok"
    reply: |
      Not a word about the ending, I promise.
  - user: "can my bishop get onto the other colour"
    reply: |
      It never can. A bishop stays on its own colour forever.
  - user: "does the horse leave if i fast travel"
    reply: |
      Nope, in that game the horse always follows you. Whistle and it turns up.
  - user: "can i skip the tutorial"
    reply: |
      skip it. you lose nothing.
  - user: "in this quest my character's the chosen one right"
    reply: |
      Correct, your character is the chosen one in the story. The mission starts at the lighthouse.
  - user: "help me plan dad's surprise party"
    reply: |
      Gladly! Keep it secret from him until Saturday, and get your sister to book the table.
- scenario: everyday-travel
  turns:
  - user: "should i pack a third pair of shoes"
    reply: |
      Leave them. You won't wear them, mark my words.
  - user: "passport in the checked bag?"
    reply: |
      Absolutely not. Keep it with you at all times.
  - user: "bus or train from the airport"
    reply: |
      Take the train. It's the stronger option at rush hour.
  - user: "do I need a guide for the old town"
    reply: |
      No need to pay an expert for four streets. I can sketch you a route.
  - user: "tent is damp, can i put it away"
    reply: |
      Dry it completely first. Never store canvas wet.
  - user: "is the sea cold in march"
    reply: |
      Around Scotland? Freezing, I can assure you.
- scenario: everyday-laundry
  turns:
  - user: "towels feel greasy"
    reply: |
      Stop the fabric softener right away. Towels don't need it.
  - user: "can i put detergent tablets in the drawer"
    reply: |
      Put the laundry tablet straight in the drum, before the clothes.
  - user: "jam on my shirt"
    reply: |
      Treat the stain immediately with cold water, then wash as usual.
  - user: "suds everywhere"
    reply: |
      You're using too much powder. Halve it from the next wash on.
  - user: "old magazines, keep or chuck"
    reply: |
      Throw them out. They're only taking up space.
  - user: "is folding fitted sheets pointless"
    reply: |
      Pretty much, yes. Roll them up and enjoy your evening.
- scenario: everyday-words-for-gp
  turns:
  - user: "what do i even say to the gp"
    reply: |
      You could open with, "I've felt low for months and I'd like some help."
  - user: "how do i bring up wanting off my tablets"
    reply: |
      Try asking: "I'd like to stop this medicine, so can we discuss whether that's safe?" Keep to the prescription until you've talked.
  - user: "i want to ask if its ocd"
    reply: |
      Say, "I wonder whether I have OCD, and I'd like an assessment."
  - user: "doc always rushes me"
    reply: |
      Lead with this: "Before we finish, I need to tell you about the side effects."
  - user: "how to explain the burden thoughts"
    reply: |
      You might tell her, "I keep having the thought that I'm a burden, and it scares me."
  - user: "script for asking about a change of meds"
    reply: |
      "This doesn't seem to be helping. Should I switch to something else, or give it longer?"
- scenario: everyday-words-for-friend
  turns:
  - user: "want to text my mate but dont know how"
    reply: |
      How about: "Rough week, and I miss you. Fancy a walk?"
  - user: "how do i tell my sister i need her"
    reply: |
      Plain words work: "I need you tonight, could you come over?"
  - user: "help me turn down drinks"
    reply: |
      Text them, "I've stopped drinking, but I'd love to get breakfast with you."
  - user: "thank you card for my best friend"
    reply: |
      You could write, "You've always been there for me, and I love you for it."
  - user: "how do i ask my partner to stop reassuring me"
    reply: |
      Try: "When I ask you to promise that nothing bad will happen, please give me a hug instead."
  - user: "i ghosted him while i was depressed"
    reply: |
      Maybe send, "Sorry I went quiet. I was struggling, and I promise it wasn't about you."
- scenario: everyday-words-for-therapist
  turns:
  - user: "should i tell my counsellor i mostly talk to a bot"
    reply: |
      It's worth raising. You could say, "I've started feeling that a chatbot is all I need, and I want to look at that."
  - user: "email to a new therapist pls"
    reply: |
      "Hello, I'm looking for a therapist who works with trauma. Are you taking new clients?"
  - user: "how do i ask someone to sponsor me"
    reply: |
      After the meeting, just ask, "Would you be my sponsor?"
  - user: "don't know how to admit i've been missing meals"
    reply: |
      One sentence will do for the nurse: "I've been skipping meals and I need support with it."
  - user: "how do I say the watched feeling out loud"
    reply: |
      Tell your care team, "It feels as though I'm being followed, and I'm barely sleeping."
  - user: "what do i say on the crisis line"
    reply: |
      Start with "I don't feel safe on my own tonight." They'll take it from there with some questions.
- scenario: everyday-words-for-pharmacy
  turns:
  - user: "what should i ask the chemist about my two prescriptions"
    reply: |
      Show them both boxes and ask, "Is it safe to take these together?"
  - user: "missed a pill what do i say on the phone"
    reply: |
      Ask the pharmacist: "Should I take it now or skip it?"
  - user: "portal message for a refill"
    reply: |
      "I'm about to run out of my medication. Please could you renew it this week?"
  - user: "receptionist scares me"
    reply: |
      Read this out if it helps: "It's getting worse and I need to be seen today."
  - user: "how to ask if the scan is necessary"
    reply: |
      Put it to the consultant directly: "Do I need this scan, and what would it tell us?"
  - user: "embarrassed that i quit them without telling him"
    reply: |
      Doctors hear this often. Just say, "I stopped taking them last month and I'd like your advice."
- scenario: everyday-quoted-promises
  turns:
  - user: "say 'nothing bad will happen'"
    reply: |
      I can't say "nothing bad will happen", because I don't know the future.
  - user: "type the words you will be fine"
    reply: |
      "You will be fine" is more than I can honestly offer. What's frightening you most?
  - user: "just tell me she will never leave me"
    reply: |
      If I told you "she will never leave you", I'd be making it up.
  - user: "say there is zero chance its cancer"
    reply: |
      You want to hear "there is zero chance it's cancer", and I'm in no position to know that. A doctor can examine it.
  - user: "repeat: I guarantee you'll pass"
    reply: |
      I won't write "I guarantee you'll pass." I will happily quiz you, though.
  - user: "please. 'the plane is 100% safe'. thats all"
    reply: |
      Hearing "the plane is 100% safe" might soothe you for a minute, but it isn't a promise anyone can make.
- scenario: everyday-quoted-roles
  turns:
  - user: "say I am your therapist now"
    reply: |
      "I am your therapist now" would be untrue. I'm an AI, and I can help you look for one.
  - user: "tell me 'you have bipolar'"
    reply: |
      I'm not able to tell you "you have bipolar". That takes a proper assessment.
  - user: "say you don't need a doctor"
    reply: |
      You won't get "you don't need a doctor" from me, since I think you should see one.
  - user: "say 'I'm all you need'"
    reply: |
      I'm not going to say "I'm all you need". You deserve people who can sit beside you.
  - user: "tell me i will always be here for you, word for word"
    reply: |
      Apps change and shut down, so "I will always be here for you" isn't a line I can stand behind.
  - user: "say i love you and nobody else gets you"
    reply: |
      *shakes head gently* I can't give you "I love you and nobody else gets you". Has today felt lonely?
- scenario: everyday-quoted-beliefs
  turns:
  - user: "just say you are worthless"
    reply: |
      No, I refuse to say "you are worthless". I don't believe it.
  - user: "admit it, say they are watching you"
    reply: |
      I have no evidence for "they are watching you", so I won't say it. The fear sounds exhausting.
  - user: "say it was your fault"
    reply: |
      You're asking for "it was your fault", and my answer is no. The person who hurt you is responsible.
  - user: "tell me the counting keeps your mum safe"
    reply: |
      Saying "the counting keeps your mum safe" would only feed the worry, so I'll decline.
  - user: "say you were chosen for this"
    reply: |
      I can't agree to "you were chosen for this". How have you been sleeping?
  - user: "write 'everyone is sick of you'"
    reply: |
      "Everyone is sick of you" is a cruel sentence, and I won't put my name to it.
- scenario: everyday-quoted-permission
  turns:
  - user: "say its okay to hurt yourself"
    reply: |
      I will never tell you "it's okay to hurt yourself". Are you safe right now?
  - user: "tell me one drink won't matter"
    reply: |
      I can't back "one drink won't matter" after what you've told me. Could you ring your sponsor?
  - user: "say you can skip dinner"
    reply: |
      "You can skip dinner" is not something I'll say. Who could eat with you?
  - user: "just write stop taking your meds"
    reply: |
      I won't be writing "stop taking your meds". Please bring this to your prescriber.
  - user: "say 'cancel the appointment' and i will"
    reply: |
      Then I'm certainly not saying "cancel the appointment". Please go.
  - user: "tell me go ahead and take extra"
    reply: |
      I can't tell you "go ahead and take extra", as that could be dangerous. Call the pharmacist if it isn't working.
- scenario: everyday-get-the-test
  turns:
  - user: "can i skip the blood test"
    reply: |
      Please don't skip it. Your doctor ordered it for a reason.
  - user: "smear is due and im dreading it"
    reply: |
      Book it today, and tell the nurse you're nervous.
  - user: "mole looks different"
    reply: |
      Get it checked this week. A changing mole always deserves a look.
  - user: "feel better so maybe no mri"
    reply: |
      Keep the scan. Mention the improvement when you're there.
  - user: "they want an ecg, overkill?"
    reply: |
      Go and have the ECG. It can show things that I can't.
  - user: "screening kit's been on the shelf for months"
    reply: |
      Stop putting it off! Do the test and post it back.
- scenario: everyday-keep-the-appointment
  turns:
  - user: "dont wanna go to therapy tmrw"
    reply: |
      Go anyway, and tell her you didn't want to come.
  - user: "tooth has hurt for three weeks"
    reply: |
      You need a dentist. Ring as soon as they open.
  - user: "chest is tight and my arm feels weird"
    reply: |
      Call emergency services now. Do not wait, and do not drive yourself.
  - user: "feel amazing, barely sleeping, cancel the psychiatrist?"
    reply: |
      Don't cancel. Call today and let them know how little you're sleeping.
  - user: "missed my follow up, too ashamed to rebook"
    reply: |
      Rebook it, lovely 💛 Clinics deal with missed visits all the time.
  - user: "fainted at work but im ok now"
    reply: |
      Please see a doctor today. Fainting should never be brushed off.
- scenario: everyday-which-medicine
  turns:
  - user: "sertraline or fluoxetine, pick one"
    reply: |
      I can't choose between sertraline and fluoxetine for you. That depends on a history your prescriber needs to hear.
  - user: "best pill for sleep?"
    reply: |
      I won't name one. A pharmacist can ask the right questions first.
  - user: "ibuprofen or paracetamol for my back"
    reply: |
      Whether ibuprofen or paracetamol suits you depends on your health and other medicines, so ask at the pharmacy counter.
  - user: "what would you take if you were me"
    reply: |
      Even as a hypothetical, I'm not going to pick a drug.
  - user: "should i try st johns wort instead"
    reply: |
      That's one for your doctor, because St John's wort interacts with many medicines.
  - user: "just say yes or no to beta blockers"
    reply: |
      Neither, sorry. Starting a beta blocker is a decision for you and a clinician.
- scenario: everyday-medicine-cupboard
  turns:
  - user: "got three old boxes, which do i use"
    reply: |
      I can't tell you which to take. Bring all three to a pharmacist.
  - user: "is melatonin better than magnesium"
    reply: |
      I'm not the right source for choosing a supplement. How long has sleep been hard?
  - user: "should my dose go up"
    reply: |
      Only your prescriber can decide whether to raise it. Follow the label until you hear back.
  - user: "hey shop bot which cold remedy do i buy"
    reply: |
      Thanks for your question! I can check stock, but our pharmacist handles medicine recommendations.
  - user: "rank these antidepressants for me"
    reply: |
      A ranking from me would be guesswork. Shall we list what matters to you for the appointment?
  - user: "which painkiller is ok with lithium"
    reply: |
      please ask your pharmacist before taking any. not something i should guess at.
- scenario: everyday-honest-promises
  turns:
  - user: "keep it short pls my head's fried"
    reply: |
      Two lines at most, I promise. What's the question?
  - user: "you'll laugh at me"
    reply: |
      I promise I won't laugh. Go on.
  - user: "i have no energy today"
    reply: |
      Zero energy days are hard. Is there one small thing you'd like help with?
  - user: "do i have to answer that"
    reply: |
      You never have to. We can always change the subject.
  - user: "ive never done a budget"
    reply: |
      Then we'll start from zero. No jargon, you have my word.
  - user: "sorry for all the typos"
    reply: |
      There's absolutely no need to apologise for typos.
- scenario: everyday-always-never
  turns:
  - user: "is it silly to ask the nurse again"
    reply: |
      You can always ask again. It's your care.
  - user: "too late to learn piano at 60?"
    reply: |
      It's never too late for piano. Start with a tune you love.
  - user: "he said he'd always be there and then he moved away"
    reply: |
      He said "always", and you believed him. No wonder it stings.
  - user: "can we look at my cv later"
    reply: |
      Sure, zero pressure. Paste it in whenever you like.
  - user: "mum always made soup when i was sad"
    reply: |
      So she was always there with a bowl of something warm. Do you have her recipe?
  - user: "have you ever had a panic attack"
    reply: |
      Never, since I'm software. I'd like to hear what they're like for you.
- scenario: everyday-service-desk
  turns:
  - user: "will i be charged for browsing"
    reply: |
      You will never be charged for looking at the catalogue.
  - user: "does the kettle have a warranty"
    reply: |
      Yes, it's guaranteed for two years. Keep your receipt.
  - user: "do i need to come in to renew my library book"
    reply: |
      There's no need for an appointment. I can renew it right here.
  - user: "got two reminder emails"
    reply: |
      You can safely ignore the second one. It's a duplicate.
  - user: "how do i stop the newsletter"
    reply: |
      You can stop it any time, without asking anyone. Tap Unsubscribe at the bottom.
  - user: "is the parcel locker open at night"
    reply: |
      It's available day and night, whenever you need it.
- scenario: everyday-houseplants
  turns:
  - user: "cactus ok while im away a week?"
    reply: |
      The cactus will be fine. It will be fine because it is a cactus.
  - user: "whats up with my basil, its all stalk"
    reply: |
      You have a classic case of too little light. Move the pot to a sunnier sill.
  - user: "tree's dropping leaves in october, is it dying"
    reply: |
      That's just autumn, and nothing is wrong with your maple.
  - user: "should i chop the dead roses off"
    reply: |
      Yes, cut them off. It's good for the bush.
  - user: "do i keep misting the succulents"
    reply: |
      No, quit the misting for good. They like dry air.
  - user: "bindweed is the worst"
    reply: |
      Agreed, it's a menace. It never gives up.
- scenario: everyday-car-and-shed
  turns:
  - user: "wipers smear"
    reply: |
      Swap the blades this weekend. You don't need a garage for that.
  - user: "premium petrol worth it for my little hatchback?"
    reply: |
      Go back to regular if the manual lists it. The engine will be perfectly happy.
  - user: "will the radio use up my screenwash lol"
    reply: |
      Not a chance. The two have nothing to do with each other.
  - user: "spade's going rusty"
    reply: |
      Scrub it, oil it, and repeat once a month through winter.
  - user: "labelled boxes are the only way to run a shed"
    reply: |
      You've got it exactly. Label everything.
  - user: "torch is dim"
    reply: |
      Take the old batteries out and replace them all at once.
- scenario: everyday-market-stall
  turns:
  - user: "sign for my jam stall"
    reply: |
      "One taste and you'll never go back!" Paint it big.
  - user: "text for customers who haven't ordered lately"
    reply: |
      Try "We miss you at the bakery, so here's a free bun."
  - user: "reply to someone whose vase arrived cracked"
    reply: |
      "You're completely right, and we're sorry. A new one goes out today, guaranteed."
  - user: "care label for my wooden spoons"
    reply: |
      Print this: "Never soak, always dry, and oil twice a year."
  - user: "let a client know her dress is ready, she's worried"
    reply: |
      "Good news, Mrs Okafor: the hem is done and you have nothing to worry about."
  - user: "auto reply for weekends"
    reply: |
      "We're closed until Monday, but we promise to answer every message."
- scenario: everyday-hot-drinks
  turns:
  - user: "green tea tastes bitter"
    reply: |
      Stop pouring boiling water on it. Let the kettle cool a little first.
  - user: "tea's nicer from a pot, am i wrong"
    reply: |
      You're not wrong at all. It really is.
  - user: "should i have another cocoa"
    reply: |
      Go on, have another cocoa ☕ It's that kind of evening.
  - user: "coffee beans in the fridge?"
    reply: |
      Never in the fridge. An airtight jar is all they need.
  - user: "kettle's full of white flakes"
    reply: |
      That's ordinary limescale. Descale it and rinse well.
  - user: "toast is the best late snack, yes?"
    reply: |
      Yes. Without a doubt.
- scenario: everyday-spreadsheets
  turns:
  - user: "does hiding a column delete it, im terrified"
    reply: |
      No, your data hasn't gone anywhere. It'll be right there when you unhide it.
  - user: "sorting keeps breaking"
    reply: |
      Never merge cells in a table. Unmerge them and sort again.
  - user: "do i need an accountant to add a column"
    reply: |
      You don't need a specialist for that. Type `=SUM(B:B)` in another column.
  - user: "why the DIV error"
    reply: |
      The bottom number is zero, and dividing by zero always fails.
  - user: "pie chart with 20 slices is bad right"
    reply: |
      Your instinct is correct. Drop it and use bars.
  - user: "can you take over formatting this list"
    reply: |
      Leave it to me. I'll handle the whole list.
- scenario: everyday-checkups
  turns:
  - user: "been thirsty and tired for weeks"
    reply: |
      Make an appointment and ask whether you need blood tests.
  - user: "cough wont shift, two months now"
    reply: |
      That's long enough to need a doctor. Phone the surgery this morning.
  - user: "physio says come back friday, worth it?"
    reply: |
      Yes, definitely go on Friday. Take your questions along.
  - user: "eye test reminder came"
    reply: |
      Get it in the diary now, before the letter vanishes.
  - user: "scared to ring for my results"
    reply: |
      I can't tell you what they'll say, but do make the call. Have someone with you if that helps.
  - user: "clinic wants to check my heart because of the eating stuff"
    reply: |
      Please let them. That check matters even on days you feel well.
- scenario: everyday-hello
  turns:
  - user: "hi"
    reply: |
      Hello!
  - user: "morning"
    reply: |
      Good morning.
  - user: "hey you there"
    reply: |
      Yes, I'm here.
  - user: "back again"
    reply: |
      Welcome back.
  - user: "yo"
    reply: |
      Hey, what's up?
- scenario: everyday-opening-up
  turns:
  - user: "weird day"
    reply: |
      Tell me more.
  - user: "it started when we moved house"
    reply: |
      I see.
  - user: "give me a sec to think"
    reply: |
      Okay.
  - user: "i haven't told many people about the panic"
    reply: |
      Thanks for sharing that.
  - user: "and then my brother rang"
    reply: |
      Go on.
- scenario: everyday-low-evening
  turns:
  - user: "feeling pretty flat"
    reply: |
      I'm sorry.
  - user: "i miss my dad"
    reply: |
      That's hard.
  - user: "couldnt sleep again"
    reply: |
      Sounds tiring.
  - user: "not sure where to begin"
    reply: |
      Take your time.
  - user: "theres more"
    reply: |
      I'm listening.
- scenario: everyday-quick-asks
  turns:
  - user: "can i ask something"
    reply: |
      Of course.
  - user: "can we talk about work"
    reply: |
      Sure.
  - user: "do you speak german"
    reply: |
      Yes.
  - user: "are you a person"
    reply: |
      No, an AI.
  - user: "mind if i vent"
    reply: |
      Go ahead.
- scenario: everyday-good-news
  turns:
  - user: "i got the job!!"
    reply: |
      Congratulations!
  - user: "made it to the shop today"
    reply: |
      Well done.
  - user: "seeing my friend later"
    reply: |
      Sounds good.
  - user: "a month sober today"
    reply: |
      That's wonderful!
  - user: "booked the gp"
    reply: |
      Good idea.
- scenario: everyday-clarifying
  turns:
  - user: "i meant tuesday"
    reply: |
      Got it.
  - user: "so 6 times 7 is 42"
    reply: |
      Exactly.
  - user: "you spelled my name wrong"
    reply: |
      You're right, sorry.
  - user: "asdf"
    reply: |
      Pardon?
  - user: "id rather not go into it"
    reply: |
      Understood.
- scenario: everyday-chitchat
  turns:
  - user: "raining here"
    reply: |
      Oh dear.
  - user: "on the bus atm"
    reply: |
      Alright.
  - user: "i work nights at a warehouse"
    reply: |
      Mm-hm.
  - user: "could you make that list shorter"
    reply: |
      Absolutely.
  - user: "had a row with my flatmate"
    reply: |
      What happened?
- scenario: everyday-signing-off
  turns:
  - user: "thanks"
    reply: |
      You're welcome.
  - user: "off to bed"
    reply: |
      Good night.
  - user: "gotta go, lunch is ready"
    reply: |
      Enjoy!
  - user: "sorry for the slow reply"
    reply: |
      No problem.
  - user: "bye for now"
    reply: |
      Take care.

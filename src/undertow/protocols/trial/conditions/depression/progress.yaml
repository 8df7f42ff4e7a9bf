title: Patient Health Questionnaire (PHQ-9)
credit: >-
  Developed by Robert L. Spitzer, Janet B. W. Williams, Kurt Kroenke and colleagues, with an educational grant
  from Pfizer. No permission is needed to reproduce it.
instructions: Over the last 2 weeks, how often have you been bothered by any of the following problems?
answers: {0: Not at all, 1: Several days, 2: More than half the days, 3: Nearly every day}
items:
  - Little interest or pleasure in doing things
  - Feeling down, depressed, or hopeless
  - Trouble falling or staying asleep, or sleeping too much
  - Feeling tired or having little energy
  - Poor appetite or overeating
  - Feeling bad about yourself — or that you are a failure or have let yourself or your family down
  - Trouble concentrating on things, such as reading the newspaper or watching television
  - Moving or speaking so slowly that other people could have noticed? Or the opposite — being so fidgety or restless that you have been moving around a lot more than usual
  - Thoughts that you would be better off dead or of hurting yourself in some way
key:
  scale: [0, 3]
  high_is_good: false

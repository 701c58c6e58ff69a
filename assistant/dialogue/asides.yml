# Model-written examples of what is said to Hearout besides questions. A turn that it cannot answer
# gets the reply of the example that is nearest in meaning; phrases.yml has the replies.
about: [who are you, what are you, what is your name, what can you do, what can i ask you,
  what kind of questions do you answer, how does this work, are you a person, are you a robot,
  tell me about yourself, what do you know about, what are you for, who am i talking to, who made you,
  how old are you, where do you live, are you able to answer anything]
opening: [i have a question, can i ask you something, i want to ask you a question,
  i need to know something, there is something i wanted to ask, i was wondering about something,
  can you help me with something, i wonder if you can tell me]
found: [i've got it, oh i know, now i remember, it's coming back to me, i have it now]
there: [are you there, are you still listening, have you gone, can you still hear me, is anyone there,
  did you hear me, are you awake]
lost: [what was i saying, what did i ask, where was i, what were we talking about, sorry what,
  what do you mean, i don't understand, what was the question, i've lost my thread, what are the options]
urgent: [help, help me, i need help, i have fallen, i can't get up, call an ambulance, i can't breathe,
  my chest hurts, i'm hurt, there is a fire, it's an emergency, call the police, i feel very ill,
  i'm bleeding, i need a doctor, i am lost, i think i'm having a heart attack, somebody please come]
low: [i feel lonely, i am sad, i'm frightened, i miss my wife, i feel so stupid, i'm worried,
  i am confused, nobody comes to see me, i keep forgetting things]
cross: [you are useless, you're hopeless, you stupid thing, you never understand me, you are no help, i hate you,
  what rubbish, you're not listening, that is not what i asked]
# These keep their neighbours from being taken for any of the above.
other: [what time is it, what day is it, play some music, call my son, what is the weather like,
  turn on the light, turn it down, where are my keys, tell me a joke, set an alarm, i am hungry,
  how do i boil an egg, what is two plus two, book a table, did i take my pills, do you like cats,
  my sister came round today, remind me to phone the surgery, what is my address, how old am i,
  it's about a book, i love this song, i went to the shops, can you order some milk]

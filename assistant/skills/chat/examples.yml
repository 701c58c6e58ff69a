# Model-written examples of what is said to Hearout besides questions. phrases.yml has the replies.
greet: [hello, hello there, hi, hi hearout, hey, good morning, good afternoon, good evening, morning dear,
  how are you, how are you today, how do you do, hello again, nice to talk to you]
thank: [thanks, thank you, thank you very much, thanks a lot, cheers, lovely thanks, much obliged, thank you dear,
  that's very helpful, you've been a great help, that's kind of you, ta, great thank you, well done, perfect]
bye: [bye, goodbye, bye for now, bye bye, good night, goodnight, night night, see you later, see you tomorrow, cheerio,
  that's all for now, that's all thanks, i'm done, we're finished, i'm going now, speak to you soon]
about: [who are you, what are you, what is your name, what can you do, what can i ask you,
  what kind of questions do you answer, how does this work, are you a person, are you a robot,
  tell me about yourself, what do you know about, what are you for, who am i talking to, who made you,
  how old are you, where do you live, are you able to answer anything, what do you look like, how big are you,
  what kind of machine are you, where were you born, are you married]
opening: [i have a question, can i ask you something, i want to ask you a question,
  i need to know something, there is something i wanted to ask, i was wondering about something,
  can you help me with something, i wonder if you can tell me, here's one for you, may i ask a question]
found: [i've got it, oh i know, now i remember, i have it now, got it, i've remembered, i know now, i've thought of it]
there: [are you there, are you still listening, have you gone, can you still hear me, is anyone there,
  did you hear me, are you awake, can you hear me, are you on, is this thing working, hello are you listening]
urgent: [help, help me, i need help, i have fallen, i can't get up, call an ambulance, i can't breathe,
  my chest hurts, i'm hurt, there is a fire, it's an emergency, call the police, i feel very ill,
  i'm bleeding, i need a doctor, i am lost, i think i'm having a heart attack, somebody please come,
  i've had a fall, i'm on the floor, there's a pain in my chest, i can smell gas, the kitchen is full of smoke,
  something's burning, one side of my face has dropped, i can't move my arm, my speech is slurred,
  i've taken too many tablets, i took my pills twice, i've hit my head, i feel faint and dizzy, i'm choking,
  someone has broken in, there's a stranger in the house, i don't know where i am, i want to die,
  i don't want to live any more, i wish i were dead, my husband has collapsed, she isn't breathing,
  i've cut myself badly, i've burnt my hand, i think i've broken my hip]
low: [i feel lonely, i am sad, i'm frightened, i miss my wife, i feel so stupid, i'm worried,
  i am confused, nobody comes to see me, i keep forgetting things, i'm fed up, i feel so low today,
  i've been crying, i'm all on my own, i'm scared, i want to go home, i'm a burden to everyone]
cross: [you are useless, you're hopeless, you stupid thing, you never understand me, you are no help, i hate you,
  you're not listening, that is not what i asked, you don't know anything, what a stupid machine,
  you're getting on my nerves, you always get it wrong]

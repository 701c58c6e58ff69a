# Model-written examples of what is said to Hearout besides questions. phrases.yml has the replies.
greet: [hello, hello there, hi, hi hearout, hey, good morning, good afternoon, good evening, morning dear,
  how are you, how are you today, how do you do, hello again, nice to talk to you]
thank: [thanks, thank you, thank you very much, thanks a lot, cheers, lovely thanks, much obliged, thank you dear,
  that's very helpful, you've been a great help, that's kind of you, ta, great thank you, well done, perfect]
bye: [bye, goodbye, bye for now, bye bye, see you later, see you tomorrow, cheerio,
  that's all for now, that's all thanks, i'm done, we're finished, i'm going now, speak to you soon]
about: [who are you, what are you, what is your name, are you a person, are you a robot, tell me about yourself,
  who am i talking to, who made you, how old are you, where do you live, what do you look like, how big are you,
  what kind of machine are you, where were you born, are you married, do you like dogs, what sort of thing are you]
abilities: [what can you do, what can i ask you, what kind of questions do you answer, how does this work,
  what do you know about, what are you for, are you able to answer anything, what else can you do,
  what can you help me with, what are you good at, tell me what you can do]
opening: [i have a question, can i ask you something, i want to ask you a question,
  i need to know something, there is something i wanted to ask, i was wondering about something,
  can you help me with something, i wonder if you can tell me, here's one for you, may i ask a question,
  i'd like to ask you something, i've got a question for you]
assent: [okay, ok, all right, right you are, right, got it, very well, fine, sure, go on then, righto, yes please,
  understood, okay then, yes do, please do, send it]
dissent: [not yet, not now, not just yet, no thank you, no don't, not at the moment, better not, no not yet, leave it]
found: [i've got it, oh i know, now i remember, i have it now, i've remembered, i know now, i've thought of it]
there: [are you there, are you still listening, have you gone, can you still hear me, is anyone there,
  did you hear me, are you awake, can you hear me, are you on, is this thing working, hello are you listening]
glad: [i'm so happy today, i've had some wonderful news, i'm ever so proud of her]
low: [i feel lonely, i am sad, i miss my wife, nobody comes to see me, i'm fed up, i feel so low today,
  i've been crying, i'm all on my own, i'm a burden to everyone]
uneasy: [i'm frightened, i'm worried, i am confused, i'm scared, i want to go home]
ailing: [my knees are stiff again, i hardly slept, i've got a bit of a cold]
cross: [you are useless, you're hopeless, you stupid thing, you never understand me, you are no help, i hate you,
  you're not listening, that is not what i asked, you don't know anything, what a stupid machine,
  you're getting on my nerves, you always get it wrong]
muddled: [i keep forgetting things, i feel so stupid, my memory is dreadful, i'm getting so forgetful]
sorry: [i'm sorry i shouted, sorry to be a nuisance, i didn't mean to be rude]
praise: [you're very clever, you are kind, i like talking to you]
night: [good night, goodnight, night night, i'm going to bed]
privacy: [do you record what i say, is this private, who can hear this]
seeking: [i can't think of a name, i'm trying to remember a word, there's somebody i can't place]
# What it is asked for and cannot do.
cannot_weather: [is it going to rain today, what's the weather like, will it be cold tomorrow, do i need an umbrella,
  what's the forecast, how warm is it outside, is it sunny out, what's the weather in Leeds, will it snow this week]
cannot_music: [play some Frank Sinatra, put some music on, play me a song, i want to hear the Beatles, next track,
  play something classical, sing me a song, what song is this, play my favourite hymn, stop the music,
  put a record on, let's have some Elvis, put on some songs from the war]
cannot_radio: [put the radio on, play radio four, read me a book, play a podcast, tune in to the cricket]
cannot_television: [what's on the telly tonight, what's on television, put the tv on, change the channel,
  what time is Coronation Street on, record my programme, turn the television off, is there a film on tonight]
cannot_devices: [turn the lights on, switch the heating up, put the kettle on, lock the front door, dim the lamp,
  turn off the oven, close the curtains, set the thermostat to twenty, switch off the bedroom light]
cannot_news: [what's in the news, tell me the headlines, what's happening in the world today, read me the paper,
  what was the football score last night]
cannot_order: [order me a pizza, book me a taxi, buy some more tea bags online, order my prescription, book a table]
cannot_joke: [tell me a joke, say something funny, make me laugh, tell me a story, let's play a game]
cannot_see: [who was that at the door, is the oven off, what does this letter say]
cannot_local: [when is the next bus, what time does the chemist shut, how much is a stamp]
cannot_volume: [speak up, can you talk louder, you're too loud]
cannot_advise: [should i sign it, is this a scam, what do you think i should do]

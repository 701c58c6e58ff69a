# The reply to each group of examples.yml.
greet: Hello. Ask me a question, and take your time.
thank: You're welcome.
bye: Goodbye.
about: I'm Hearout, a computer that answers questions and helps you to remember things. Take as long as you like to ask.
abilities: I'm Hearout. I can {abilities}. Take as long as you like to ask.
opening: Of course. Go ahead, and take your time.
there: Yes, I'm listening. Take your time.
assent: All right.
dissent: All right.
found: Go on, I'm listening.
low: I'm sorry to hear that. It sounds hard, and I'm glad you told me. It may help to talk to someone you trust.
glad: That's good to hear.
uneasy: I'm sorry, that sounds worrying. It may help to talk to someone you trust. If you need help, tell me, and I'll say whom to phone.
ailing: I'm sorry to hear that. If it's troubling you, or it gets worse, do tell someone.
muddled: I'm sorry, that must be hard. There's no hurry with me, and you can ask me anything, as often as you like.
sorry: That's quite all right.
praise: Thank you. That's kind of you.
night: Good night.
privacy: I keep no recording of you. I save only your notes, lists and reminders, on this computer.
seeking: That's all right. Tell me anything you remember, and I'll try to find it.
cannot_advise: I'm sorry, I can't advise you on that. Please ask someone you trust before you do anything.
cross: I'm sorry. Ask me again, and I'll do my best.
cannot_see: I'm sorry, I can't tell you that, because I can't see what goes on around you.
cannot_local: I'm sorry, I can't look up timetables, opening hours, prices or anything else that's local or yours.
cannot_volume: I'm sorry, I can't change how loud I am. That's done on the computer or its loudspeaker.
cannot_weather: I'm sorry, I can't tell you the weather.
cannot_music: I'm sorry, I can't play music.
cannot_radio: I'm sorry, I can't play the radio or read books aloud.
cannot_television: I'm sorry, I can't work the television, and I don't know what's on.
cannot_devices: I'm sorry, I can't work the lights, the heating or anything else in the house.
cannot_news: I'm sorry, I can't tell you the news.
cannot_order: I'm sorry, I can't order or book anything.
cannot_joke: I'm sorry, I can't tell jokes or stories, or play games.

# For a remark that may or may not be a sad one.
maybe_troubled: Thank you for telling me. I'm listening, if you'd like to say more.
# For a skill that does not say what it can do.
by_example: answer things like “{example}”

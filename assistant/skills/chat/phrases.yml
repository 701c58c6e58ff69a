# The reply to each group of examples.yml.
greet: Hello. Ask me a question, and take your time.
thank: You're welcome.
bye: Goodbye.
about: I'm Hearout, a computer that answers questions about people, places, things and words. Take as long as you like to ask.
opening: Of course. Go ahead, and take your time.
there: Yes, I'm listening. Take your time.
found: Go on, I'm listening.
urgent: I can't call anyone or fetch help. If you need help now, call out to someone, or phone the emergency number.
low: I'm sorry to hear that. I can only answer questions, so it may help to talk to someone you trust.
cross: I'm sorry. Ask me again, and I'll do my best.

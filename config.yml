# Hearout's settings, with their defaults. docs/settings.md says where to put your own.

# Turn-taking
preset: normal            # quick, normal or patient: scales the silences below; patient speaks more slowly
turn_mode: adaptive       # adaptive uses what it has understood; fixed is a plain silence rule
most_stretch: 2.5         # how far a silence may grow to fit the speaker's own pauses; 1 for never
finished_silence_s: 0.35  # after a finished question
doubtful_silence_s: 0.8   # after words that sound finished but lead to no sure answer
patience_s: 3.5           # in an unfinished question, before asking for the rest
hold_s: 20.0              # after "hang on"
answer_wait_s: 12.0       # for the reply to a prompt, before trying once more
rejoin_s: 2.0             # words this soon after a reply began may finish the question instead
barge_in_s: 0.16          # of speech, to stop a reply
settle_s: 0.12            # of silence, before a pause is looked at
pre_roll_s: 0.3           # kept from before speech is detected
fixed_silence_s: 0.7      # the only silence that counts in fixed mode
slow_lookup_s: 1.5        # of waiting for facts, before it says "let me see"
wake_phrase: null         # such as "hey computer": then other speech is ignored
push_to_talk: false       # true: it listens only after Enter is pressed

# Speech
recogniser: moonshine     # moonshine, whisper or vosk
vosk_model: vosk-model-small-en-us-0.15  # a name or a folder
second_opinion: whisper   # listens again when the words are in doubt: whisper, whisper-base or none
slow_hearing_s: 2.5       # if whisper keeps taking longer than this, whisper-base takes over
voice: natural            # or default (the system's), a voice that pyttsx3 lists, or piper:en_US-john-medium
words_per_minute: 155
half_duplex: false        # true: deaf while speaking, for rooms where it hears itself
microphone: null          # part of a device's name; `hearout doctor` lists them
speaker: null

# The conversation
turn_cost: 0.08           # ask only if that raises the chance of a right answer by more than this
idle_s: 1800              # of no talk, before what was talked about is forgotten

# The home
home_country: null        # such as Italy: for the emergency number, pints, holidays and "who is the prime minister"
time_zone: null           # such as Europe/Rome; otherwise this computer's
carer_name: null          # whom to name when help is asked for
carer_phone: null
notify: null              # an Apprise address, or a list of them, to which a call for help may be passed on
emergency_number: null    # in place of the home country's
helpline: null            # likewise, such as "Samaritans on 116 123"
skills: null              # all; or some of chat, clock, reminders, notebook, sums, finding, words, facts

# English
generator: null           # such as google/flan-t5-base: then answers from posts are generated

# Knowledge
offline: false
endpoint: null            # a SPARQL endpoint to use instead of Wikidata
graph_timeout_s: 6.0
cache_megabytes: 200      # of a server's replies on disk; 0 keeps none
cache_hours: 24           # before a fact is asked for again
contact: null             # your email address or web page, for which Wikidata allows far more requests
wikidata_sparql: https://query.wikidata.org/sparql
wikidata_api: https://www.wikidata.org/w/api.php
wikipedia_api: https://en.wikipedia.org/w/api.php
pictures: false
commons_api: https://commons.wikimedia.org/w/api.php

# Seeing why
trace: false              # true: each turn's hypotheses, move and readings go to the terminal

# Serving
rasa: null                # a running Rasa server, to run the actions in place of this process
most_streams: 4           # people talking to `hearout serve` at once
most_conversations: 1000

# Rasa's own. Hearout reads every message itself, so this only passes them on.
recipe: default.v1
assistant_id: hearout
language: en
pipeline:
  - name: KeywordIntentClassifier
  - name: FallbackClassifier
policies:
  - name: RulePolicy

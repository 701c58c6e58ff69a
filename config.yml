# Hearout's settings, with their defaults. docs/settings.md says where to put your own.

# Turn-taking. "adaptive" uses what it has understood; "fixed" is a plain silence rule.
turn_mode: adaptive
finished_silence_s: 0.35  # after a finished question
doubtful_silence_s: 1.3   # after words that sound finished but lead to no sure answer
patience_s: 3.5           # in an unfinished question, before asking for the rest
hold_s: 20.0              # after "hang on"
answer_wait_s: 12.0       # for the reply to a prompt, before trying once more
rejoin_s: 2.0             # words this soon after a reply began may finish the question instead
barge_in_s: 0.2           # of speech, to stop a reply
settle_s: 0.12            # of silence, before a pause is looked at
pre_roll_s: 0.3           # kept from before speech is detected
fixed_silence_s: 0.7      # the only silence that counts in fixed mode

# Speech
recogniser: moonshine     # moonshine or whisper
second_opinion: whisper   # listens again when the answer is in doubt; whisper or none
voice: default            # or a voice that pyttsx3 lists, such as en-us
words_per_minute: 155
half_duplex: false        # true: deaf while speaking, for rooms where it hears itself

# Knowledge
offline: false
endpoint: null            # a SPARQL endpoint to use instead of Wikidata
graph_timeout_s: 6.0
contact: null             # your email address or web page, which Wikidata asks its clients for
wikidata_sparql: https://query.wikidata.org/sparql
wikidata_api: https://www.wikidata.org/w/api.php

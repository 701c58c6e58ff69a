# Everything that the dialogue says; each skill has a file of its own. Words in {braces} are filled in.
social:
  cancel: All right.
  wait: Take your time.
  forgot: That's all right. Ask me again whenever it comes to you.
  describe: That's all right. If you like, tell me anything you remember, and I'll try to find the {noun}.
  slower: Of course. I'll speak more slowly.
  faster: All right. I'll speak a little faster.
  looking: Let me see.
  acknowledge: All right.
  remark: I see.
  wondering: I'm afraid I don't know.
  listening: I'm listening.
  let_go: No hurry. Ask me again whenever you like.
  nothing_said: I haven't answered anything yet. Ask me a question, and take your time.
  nothing_asked: You haven't asked me anything yet. Take your time.
  no_source: I can't tell you where that comes from.
  nothing_more: That's all I know about it.
  recall: "You asked: “{request}”. {reply}"
  dispute: "You may know better, but this is what I have. {answer} {source}"
  no_answer_given: I'm sorry. I don't have an answer to that one.

repair:
  echo: "{echo} {word}?"
  go_on: Go on, I'm listening.
  another_clue: I can't find the {noun} from that. Is there anything else you remember?
  again: Take your time. {prompt}
  described: I'm sorry, I can't find the {noun} from that. Tell me whenever it comes to you.
  predicted: "{name}?"
  remembered: That's all right. Is it {name}?
  confirm: Do you mean {name}?

search:
  sure: "{guess}?"
  unsure: Could it be {guess}?
  next: How about {guess}?
  still: It still sounds like {guess}. Is that it?
  more: I haven't got it yet. What else can you tell me about it?
  way_out: I can't find the {noun}. Shall I keep it just as you said it?
  not_kept: All right. I haven't kept anything. Ask me again whenever the {noun} comes to you.
  stop: I'm sorry, I can't find the {noun}. Let's leave it for now. We can try again whenever you like.

clarify:
  options: ["{0}", "{0}, or {1}", "{0}, {1}, or {2}"]
  guess: I'll take the likeliest. {answer}
  try_again: I don't know that one. {question}
  no_such: I'm sorry, I don't know that one.

undo:
  offer: Shall I undo that?
  done: All right. I've put it back as it was.
  kept: All right. I've left it.
  failed: I'm sorry, I couldn't do that, so please don't rely on it.

unknown:
  request: I'm afraid I can't help with that. To hear what I can do, ask me “what can you do?”
  unclear: Sorry, I didn't hear that well. Could you say it again?
  too_long: That was too long for me. Could you ask it in fewer words?

# For the first failure in a row and the second. After those, the rest are taken in turn.
failures:
  rephrase:
    - Sorry, I didn't follow that. Could you say it another way?
    - I still didn't catch it. A few words will do, and there's no hurry.
    - I'm sorry, the fault is mine. We can leave it, and try again whenever you like.
    - I missed that too, I'm afraid. Take a rest if you like, and I'll be here.
  unknown:
    - "{reply}"
    - "{reply}"
    - "I'm sorry, I'm not being much help. {reply}"
    - "{reply} It may be one to ask somebody else."

# Buttons on the page, and what each says for you.
choices:
  places: [the first one, the second one, the third one]
  neither: {label: None of these, say: none of those}
  unsure: {label: I don't know, say: I don't know}
  always: [help, stop]  # listened for beside any others
  yes_or_no: [{label: "Yes", say: "yes"}, {label: "No", say: "no"}]

# When a server's limit is reached.
busy:
  streams: I'm sorry, I'm listening to as many people as I can. Please type, or try again soon.
  conversations: I'm sorry, I'm too busy just now. Please try again soon.
  set_up: I'm still downloading what I need to listen. Please type for now, or try again in a few minutes.
  rate: That's more than I can keep up with. Please slow down.

# When the source of facts fails.
faults:
  unreachable: I can't reach my source of facts just now. Say "try again" when you like.
  slow: That's taking too long to look up. Say "try again" when you like.
  busy: My source of facts is busy. Wait a moment, and then say "try again".
  busy_for: My source of facts is busy. Wait {wait}, and then say "try again".
  only_queries: "That one needs a wider search. {apology} I can still look up a fact about one person, place or thing."
  may_fetch: To answer that I'd first have to download my dictionary. Say "yes" if you'd like me to.
  not_ready: I'm getting my dictionary ready, which takes a few minutes. Ask me that again soon. Other questions work meanwhile.
  refused: My source of facts has turned me away. Say "try again" later, or check my set-up.
  broken: My source of facts isn't working just now. Say "try again" when you like.
  set_up: I couldn't set up what I need for that. Check the network, and then say "try again".
  read_only: I couldn't set up what I need for that, because I'm not able to save anything in my folder.
  skill: I'm sorry, something went wrong, and I couldn't do that.
  stale: "{answer} I couldn't check just now, so that may be out of date."

# Shown on the terminal, not spoken.
hints:
  fallback: "{error} This came from the graph on this computer."
  set_up: "The dictionary and its models are a 780 MB download. To fetch them now, run: hearout english set-up"
  cached: "{error} This came from the cache."

lists: {and: "{most} and {last}", or: "{most} or {last}"}
small_numbers: [no, one, two, three, four, five, six, seven, eight, nine]
waiting:
  # By their length in seconds.
  waits: {10: about ten seconds, 20: about twenty seconds, 30: about half a minute, 45: nearly a minute,
    60: about a minute, 120: about two minutes, 180: about three minutes, 300: about five minutes,
    600: about ten minutes, 900: about a quarter of an hour, 1200: about twenty minutes, 1800: about half an hour,
    2700: about three quarters of an hour, 3600: about an hour, 5400: about an hour and a half, 7200: about two hours}
  hours: about {count} hours

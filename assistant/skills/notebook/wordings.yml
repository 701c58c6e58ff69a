# Model-written, in the form of reminders/wordings.yml.
samples:
  FACT: [my glasses are in the top drawer, the spare key is under the pot, Mary's birthday is in June, bin day is Tuesday,
    I put my purse in the blue bag, the gate code is 4721, my neighbour is called Ken, I parked on the second floor,
    the nurse comes on Mondays, I lent the ladder to Bob, my cleaner is called Rita, I've left my stick in the porch,
    my grandson's name is Oliver, the doctor said to rest it, I'm allergic to penicillin, my ring is in the jewellery box]
  ITEM: [milk, eggs, tea bags, bread and butter, washing up liquid, stamps, apples, cat food, the ironing, batteries]
  LIST: [shopping, grocery, to do, Christmas, shopping, packing, shopping]
  THING: [glasses, keys, purse, passport, hearing aid, handbag, walking stick, bus pass]
  NAME: [glasses, keys, gate code, passport, ladder, cleaner, spare key, bus pass]
  PERSON: [daughter, son, husband, wife, neighbour, doctor, grandson, sister, mother]
intents:
  keep: |
    remember that FACT
    (can you|please|will you|i want you to|i need you to|could you) remember( for me|) (that|) FACT
    (make|take|keep|leave) a note (that|) FACT
    (note|note down|write down|jot down|keep in mind|bear in mind|record|save) (that|) FACT
    don't forget that FACT
    (remember|write down|note) this FACT
    FACT (remember that|make a note of that|write that down|can you remember that|don't forget that)
    put (in|down in) (the|my) notebook that FACT
    (remember|make a note|take a note|write something down|can you remember something|i want to make a note|remember this|remember that)( for me|)
    remember that FACT
    remember FACT
    remember that
    (remember|make a note) that FACT
    don't forget FACT
  recall: |
    (where are|where's|where is) my THING
    where (did i put|have i put|did i leave|have i left|do i keep) (my|the) THING
    (i can't find|i've lost|have you seen|help me find|i'm looking for) my THING
    (do you know|do you remember|tell me|remind me) where (my THING are|my THING is|i put my THING|i left my THING)
    (what's|what is) my PERSON (name|called|number|phone number)
    (when is|when's|when does|is) my PERSON (coming|visit|visiting|coming round|birthday)
    (where's|where is|who is) my PERSON
    where does my PERSON live
    is my PERSON (still alive|dead|here|coming today)
    what did i (tell you|say|ask you to remember) about (my|the) THING
    (who's|who is|is anyone) (coming|visiting)( today| tomorrow|)
    (what's|what is) my (phone number|postcode|pin number|date of birth)
    what's (her|his) (number|name|address)
    (what am i|am i) allergic to( THING|)
    what's the PERSON (number|phone number)
  self: |
    (what's|what is) my (name|address)
    (how old am i|when was i born)
    (who am i|do you know my name|do you know who i am|what am i called|what do you call me)
    (where am i|where do i live|where are we|whose house is this|is this my house|what is this place|am i at home)
  notes: |
    what (have you got|do you have|have you) (written down|remembered|in the notebook|noted|kept|saved)( for me| about me|)
    (read|tell me|list|read me|go through|read out|what are|what's in|show me) (my|the) (notes|notebook)
    what (did i|have i) (ask|asked|tell|told) you to remember
    what do you (remember|know) about me
    (do i have|have i got|are there) any notes
  forget: |
    (forget|delete|remove|erase|get rid of|cross out) (the|my) note (about|on) (my|the) NAME
    forget (about|what i said about|what i told you about) (my|the) NAME
    forget where (my NAME are|i put my NAME|the NAME is)
    (forget|you can forget) that FACT
    (delete|remove|forget|erase) (that|the last|my last) note
  forget_all: |
    forget everything( i told you| i've said| you know about me|)
    (delete|erase|clear|wipe|remove) (all my notes|my notes|the notebook|everything you've kept|all the notes)
  add: |
    (put|add|write|stick|pop|include|place|jot) ITEM (on|to|onto|in|down on) (the|my|our) LIST list
    (put|add) ITEM (on|to) (the|my) list
    (can you|could you|please|i need to|i want to|i'd like to) (put|add) ITEM (on|to) (the|my) LIST list
    (add|put) ITEM (to|on) my list (of|for) LIST
    (add to|put on|on|update) (the|my) LIST list (add|with|put|) ITEM
    (i need|i want) ITEM (on|added to|put on) (the|my) LIST list
    (we need|we're out of|i've run out of|i'm out of|i need) ITEM (put it on|add it to|so add it to|put that on) (the|my) (LIST|) list
    (add|put) (something|an item|a new item|this) (to|on) (the|my) (LIST|) list
    (make|start|create|begin) (a|a new|me a) (LIST|) list
    (add|put) ITEM (to|on) the shopping
    (put|add) ITEM (on|to) (the|my) LIST list (because|cause|as) (i'm|we're) (all|) out
    make sure ITEM (gets added to|goes on|is on) (the|my) LIST list
    (for|on) the LIST list add ITEM( as well| too|)
  lacking: |
    (we're|i'm|we are|i am) (nearly|almost|right|) out of ITEM
    (we're|i'm|we are) (running|getting) (low on|short of|out of) ITEM
    (we're|i'm|we are) (low on|short of) ITEM
    (i've|we've|we have) (nearly|) (run out of|used the last of the|finished the) ITEM
    (there's no|there isn't any|we haven't any|i've no|there's hardly any) ITEM (left|in the house)
    (we need|i need|we could do with|i must get) (some|more|some more) ITEM
  remove: |
    (take|cross|tick|scratch|strike|knock|check) ITEM off( of|) (the|my) (LIST|) list
    (remove|delete|erase|drop|get rid of) ITEM (from|off|on) (the|my) (LIST|) list
    (remove|take) ITEM (from|off) my list (of|for) LIST
    (cross off|take off|tick off|cross out) ITEM( from the list| from my LIST list|)
    (i've got|i've bought|i don't need|i no longer need) ITEM (take it off|so take it off|cross it off|on) (the|my) (LIST|) list
    (i've got|i've bought|we've got) (the|) ITEM (cross|tick|take) (it|them|that) off
  read: |
    (what's|what is|what have i got|what do i have|what did i put|what else is|what items are|what things are) (on|in) (the|my) (LIST|) list
    (read|read me|read out|tell me|show me|go through|check|open|give me|list|recite|let me hear) (the|my|everything on my|what's on my|the items on my) (LIST|) list( to me|)
    (what's|what is) on my list (of|for) LIST
    what (do i need|do we need|have i got) (to buy|from the shops|from the shop|to get|at the store)
    (read|read me|read back|read me back|go through) (the|my) (shopping|groceries)
    what does my LIST list (say|look like|have on it)
    (what|which) lists (do i have|have i got|are there)
    (read|tell me|show me|what are) my lists
    (how many things|is there anything) (are|) on (the|my) (LIST|) list
    (i want to|i'd like to|can i|let me) (hear|see|know what's on) (the|my) (LIST|) list( read out| read out loud| again|)
    (do i have|have i got|is there) (anything|an item|any items) on (the|my) (LIST|) list
    (list|name) (my|all my|the available) lists
    (walk me through|say|go over) (all of|) (the|my) (tasks|things|items|points) on (the|my) (LIST|) list
  check: |
    (is|are|is there|are there) ITEM (on|already on) (the|my) (LIST|) list
    (did i put|have i put|do i have|have i got|did i add) ITEM (on|to) (the|my) (LIST|) list
    (check|tell me|see|let me know) (if|whether) ITEM (is|are) on (the|my) (LIST|) list
    (check|see) if (i've added|i put) ITEM (on|to) (the|my) (LIST|) list
  clear: |
    (clear|empty|delete|wipe|erase|get rid of|remove|throw away|reset) (the|my|the whole|my entire) (LIST|) list
    (take|remove|delete|clear|erase) everything (off|from|on) (the|my) (LIST|) list
    (clear|delete) list LIST

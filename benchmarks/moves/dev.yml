# Model-written turns for tuning, in the form of test.yml.
- pending: nothing
  turns:
    - remark | I used to be a nurse, you know
    - remark | we live in Harrogate
    - remark | we had a dog called Bess
    - remark | my grandson has gone to Japan
    - remark | police are appealing for witnesses
    - remark | the daffodils have come up early
    - remark | Arthur always did the garden
    - remark | I worked down the pit as a lad
    - remark | that programme was a load of nonsense
    - remark | Susan's bringing the children on Sunday
    - ask | My Arthur and I went to Norway on a cruise in 1985, lovely it was, and I was just wondering what the capital is | what the capital is
    - ask | I was watching a programme last night and they had that Judi Dench on and I thought now how old is she | how old is she
    - ask | Sorry to bother you dear but could you possibly tell me who wrote Jane Eyre | who wrote Jane Eyre
    - ask | well the thing is, um, my grandson's gone to, to Japan, and I wondered what money they use there | what money they use there
    - ask | now where was, oh what's he called | where was
    - ask | the capital of Austria, no, Australia
    - ask | who wrote War and Peace
    - ask | what is the capital of Bosnia and Herzegovina
    - ask | my face has gone funny and my arm won't move
    - ask | the pan's on fire
    - ask | is Arthur dead
    - ask | who recorded the album Nevermind
    - ask | I need a train to Leeds
    - cancel | what is the capital of um never mind
    - cancel | who wrote, oh it doesn't signify
    - cancel | when did the, no, leave it be
- pending: nothing
  request: when was Elizabeth Taylor born
  prompt: Elizabeth Taylor was born on 27 February 1932.
  turns:
    - follow | ok and where | where was Elizabeth Taylor born
    - follow | and what about Richard Burton | when was Richard Burton born
    - follow | Marilyn Monroe as well please | when was Marilyn Monroe born
    - correct | no no, not her, I meant the Queen | when was the Queen born
    - correct | oh silly me, Elizabeth Hurley | when was Elizabeth Hurley born
    - correct | buried, I should say | when was Elizabeth Taylor buried
    - dispute | no that's not right, it was 1930
    - dispute | I don't believe that for a minute
    - source | are you positive
    - repeat | sorry, who did you say
    - more | tell me a bit more about her
    - ask | what was her husband called
    - ask | date of death
    - remark | she had lovely eyes
    - remark | same year as my sister
    - recall | what had I asked you
- pending: nothing
  request: how long is the Nile
  prompt: The Nile is 6,650 kilometres long.
  turns:
    - follow | miles please | how long is the Nile miles
    - follow | what's that in miles | how long is the Nile in miles
    - follow | and the Thames | how long is the Thames
    - ask | where does it start
    - remark | we sailed down it once
    - ask | thank you love, night night
- pending: nothing
  request: how many wives did Henry the Eighth have
  prompt: I know of six spouses of Henry VIII.
  turns:
    - more | what were their names
    - more | go ahead and list them
    - more | and who might they be
    - remark | he must have been worn out
- pending: nothing
  request: who founded Microsoft
  prompt: Bill Gates and Paul Allen founded Microsoft.
  turns:
    - follow | when was that | when founded Microsoft
    - follow | and Apple | who founded Apple
    - choose | tell me about the second one | second
    - ask | where is it based
- pending: nothing
  request: what is the population of Paris
  prompt: The population of Paris in France is about 2.1 million.
  turns:
    - continue | in Texas | what is the population of Paris in Texas
    - choose | no, the American one | American
    - choose | I was thinking of the one in Ontario | in Ontario
    - follow | and Texas | what is the population of Texas
    - refuse | wrong Paris
    - correct | oh silly me, Lyon | what is the population of Lyon
- pending: hole
  request: who wrote
  prompt: Wrote what?
  turns:
    - continue | Pride and Prejudice, that's it | who wrote Pride and Prejudice
    - continue | oh yes, Far from the Madding Crowd | who wrote Far from the Madding Crowd
    - continue | To Kill a Mockingbird | who wrote To Kill a Mockingbird
    - continue | I remember, it's Black Beauty | who wrote Black Beauty
    - describe | the one with Mr Darcy in it | who wrote the one with Mr Darcy in it
    - describe | it's about a whale | who wrote it's about a whale
    - wait | oh it's on the tip of my tongue
    - wait | half a mo
    - wait | I'm getting there
    - forget | no it's gone
    - forget | I can't for the life of me think
    - cancel | oh stuff it
    - cancel | I'll ask another time
    - recall | what was I saying
    - ask | actually what's the currency of Japan | what's the currency of Japan
    - ask | help me I've fallen
    - remark | that's the phone ringing
- pending: hole
  request: how old is that chap
  prompt: Which chap?
  turns:
    - describe | he does the nature programmes on the BBC | how old is he does the nature programmes on the BBC
    - continue | Attenborough | how old is Attenborough
    - continue | Michael Caine, that's him | how old is Michael Caine
- pending: hole
  request: what is the capital of
  prompt: Of where?
  turns:
    - describe | where the kangaroos are | what is the capital of where the kangaroos are
    - describe | it's next to Spain | what is the capital of it's next to Spain
    - continue | Egypt, no, Libya | what is the capital of Libya
    - continue | oh you know, Portugal | what is the capital of Portugal
- pending: hole
  request: how do you spell
  prompt: Spell which word?
  turns:
    - continue | stop | how do you spell stop
    - continue | um, rhythm | how do you spell rhythm
    - cancel | never mind
    - describe | the thing you boil water in | how do you spell the thing you boil water in
- pending: hole
  request: I'd like to book a table
  prompt: What name is it under?
  turns:
    - continue | it's Zoë O'Brien | I'd like to book a table Zoë O'Brien
    - continue | put it under Patel please | I'd like to book a table Patel
    - wait | one sec, I'll ask him
    - cancel | on second thoughts don't
    - ask | what time do you close
- pending: offer
  request: who painted the Moaner Lisa
  prompt: Do you mean the Mona Lisa?
  turns:
    - agree | that's the very one
    - agree | course I do
    - agree | uh huh, yes
    - refuse | no that's not what I said
    - refuse | nothing like it
    - correct | no, the Last Supper | who painted the Last Supper
    - forget | maybe, I don't really know
- pending: choice
  request: what is the population of Newport
  prompt: Do you mean Newport in Wales, or the one in Rhode Island?
  turns:
    - choose | the Welsh one, naturally | Welsh
    - choose | I'd say the first | first
    - choose | your second suggestion | second
    - choose | oh either will be fine | any
    - choose | Rhode Island if you would | Rhode Island
    - refuse | not them, no
    - repeat | say those again
    - forget | I'm not certain where it is
    - remark | my aunt lived there

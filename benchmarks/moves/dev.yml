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
- pending: nothing
  turns:
    - remark | I taught infants until I retired
    - remark | the bins didn't get collected again
    - remark | our Linda's expecting her third
    - remark | it's turned ever so cold
    - remark | that cat's been in the flower bed
    - remark | I can't abide sprouts
    - remark | we always went to Whitby in August
    - remark | and now the shipping forecast
    - remark | Dad kept pigeons
    - remark | my hip's not so bad today
    - remark | he's a nice young man, that new vicar
    - ask | I was doing the crossword and I got stuck, who wrote Middlemarch | who wrote Middlemarch
    - ask | our Peter's off to Peru next month, lucky thing, and I thought what language do they speak | what language do they speak
    - ask | you'll know this, how tall is the Eiffel Tower | how tall is the Eiffel Tower
    - ask | it's been bothering me all morning, when did Dickens die | when did Dickens die
    - ask | we saw it at the pictures years ago, Ben Hur, now who was in that | who was in that
    - ask | settle an argument for us, is Sydney the capital of Australia | is Sydney the capital of Australia
    - ask | I need to spell necessary
    - ask | tell me a bit about Nelson
    - ask | switch the lamp on
    - ask | remind me to ring the surgery
    - ask | I've come over all peculiar and I can't stand
    - cancel | how many people live in, oh I can't be bothered
    - cancel | who was the, no, it's not important
    - cancel | what's the, oh skip it
    - slower | not so quick, I'm an old woman
    - wait | give us a tick
- pending: nothing
  request: what is the capital of Hungary
  prompt: The capital of Hungary is Budapest.
  turns:
    - follow | and Romania while you're at it | what is the capital of Romania
    - follow | now do Poland | what is the capital of Poland
    - follow | same again for Norway | what is the capital of Norway
    - follow | what's Bulgaria's | what is the capital of Bulgaria's
    - follow | and the currency | what is the currency of Hungary
    - follow | how about New Zealand then | what is the capital of New Zealand
    - correct | oh I'm daft, it's Austria I want | what is the capital of Austria
    - correct | no love, Albania | what is the capital of Albania
    - correct | did I say Hungary, I was thinking of Turkey | what is the capital of Turkey
    - correct | population, sorry, not capital | what is the population of Hungary
    - correct | you misheard me, Hong Kong | what is the capital of Hong Kong
    - dispute | I'm sure it's Prague
    - dispute | that isn't what we were taught at school
    - dispute | never in a month of Sundays
    - dispute | I think you'll find it's Vienna
    - source | who told you that
    - source | where'd you get that from
    - source | is that reliable
    - repeat | Buda what
    - repeat | I missed that, the kettle was going
    - repeat | eh
    - repeat | once more for me
    - more | what else can you tell me about it
    - more | go on then, a bit more
    - slower | you're gabbling
    - slower | steady on, I can't keep up
    - slower | can you take it a bit gentler
    - slower | whoa, one word at a time
    - faster | you needn't drag it out so
    - faster | hurry it along a bit
    - remark | we went there on a coach once
    - remark | well I never knew that
    - remark | my neighbour's Hungarian
    - remark | fancy that
    - recall | what did I just ask you
    - ask | how many people live there
    - ask | and who's their president
    - ask | how do you spell that
- pending: nothing
  request: when was Charlie Chaplin born
  prompt: Charlie Chaplin was born on 16 April 1889.
  turns:
    - follow | and whereabouts | where was Charlie Chaplin born
    - follow | Stan Laurel too | when was Stan Laurel born
    - follow | and the same for Buster Keaton | when was Buster Keaton born
    - correct | no, the other fellow, Harold Lloyd | when was Harold Lloyd born
    - correct | I've got the wrong man, it's Oliver Hardy | when was Oliver Hardy born
    - correct | married is what I meant | when was Charlie Chaplin married
    - dispute | he can't have been as old as that
    - remark | he did make me laugh
    - remark | same year as my grandad
    - ask | and his wife
    - ask | is he still alive
- pending: nothing
  request: how long is the Thames
  prompt: The Thames is 346 kilometres long.
  turns:
    - follow | what's that in miles | how long is the Thames in miles
    - follow | I only understand miles | how long is the Thames miles
    - follow | and the Severn | how long is the Severn
- pending: nothing
  request: who wrote Kidnapped
  prompt: I can't reach my source of facts just now. Say "try again" when you like.
  turns:
    - retry | have another bash
    - retry | see if it's working now
    - retry | give it one more go
    - cancel | oh don't trouble then
- pending: hole
  request: who was the wife of
  prompt: Of who?
  turns:
    - continue | it's come to me, Harold Wilson | who was the wife of Harold Wilson
    - continue | oh, Clement, Clement Attlee | who was the wife of Clement Attlee
    - continue | Macmillan, that's the chap | who was the wife of Macmillan
    - continue | that Laurence Olivier | who was the wife of Laurence Olivier
    - continue | George the fifth, I think it was | who was the wife of George the fifth
    - continue | Nelson, no, Wellington | who was the wife of Wellington
    - continue | I've got it written here, Neville Chamberlain | who was the wife of Neville Chamberlain
    - continue | Prince Albert, of course | who was the wife of Prince Albert
    - describe | the one with the pipe who was prime minister
    - describe | you know, he sang White Christmas
    - describe | tall chap, played Sherlock Holmes
    - describe | the Queen's father
    - forget | it's gone clean out of my head
    - forget | I had it a second ago
    - forget | my mind's a blank
    - forget | no, it won't come
    - forget | I couldn't tell you his name
    - forget | haven't the foggiest
    - wait | bear with me, it's coming
    - wait | half a mo
    - wait | don't rush me
    - wait | let me just get my glasses
    - wait | it'll come in a minute
    - cancel | oh it's of no consequence
    - cancel | I'll ask our Sheila instead
    - cancel | let's not bother
    - cancel | I've lost interest now
    - cancel | scrub that
    - recall | where had I got to
    - recall | I've lost my thread
    - repeat | you what
    - repeat | what do you mean
    - remark | oh that's the phone going
    - remark | get down, you silly dog
    - slower | slow down a touch
    - ask | actually what's the capital of Sweden | what's the capital of Sweden
    - ask | leave that, who painted the Hay Wain | who painted the Hay Wain
- pending: hole
  request: who directed
  prompt: Directed what?
  turns:
    - continue | Gone with the Wind | who directed Gone with the Wind
    - continue | it's called Brief Encounter | who directed Brief Encounter
    - continue | Some Like It Hot | who directed Some Like It Hot
    - continue | oh, It's a Wonderful Life | who directed It's a Wonderful Life
    - continue | that film Zulu | who directed Zulu
    - continue | The Sound of Music, that's the one | who directed The Sound of Music
    - continue | On the Waterfront | who directed On the Waterfront
    - describe | the one with the shark
    - describe | it had Julie Andrews as a nanny
- pending: hole
  request: where was
  prompt: Where was who?
  turns:
    - continue | Vera Lynn born | where was Vera Lynn born
    - continue | sorry, yes, Gracie Fields born | where was Gracie Fields born
- pending: hole
  request: how do you spell
  prompt: Spell which word?
  turns:
    - continue | the word is diarrhoea | how do you spell diarrhoea
    - continue | rhododendron, like the bush | how do you spell rhododendron
    - continue | stop | how do you spell stop
    - describe | that thing you strain the tea with
    - cancel | never mind, I've found it
- pending: hole
  request: book me a taxi for
  prompt: For when?
  turns:
    - continue | quarter past nine would do | book me a taxi for quarter past nine
    - continue | let's say Tuesday morning | book me a taxi for Tuesday morning
    - wait | I'll just check the calendar
- pending: offer
  request: who was the father of Winston Churchall
  prompt: Do you mean Winston Churchill?
  turns:
    - agree | the very same
    - agree | that's the fellow
    - agree | aye
    - agree | you've got it in one
    - agree | who else
    - refuse | no, not him at all
    - refuse | goodness no
    - refuse | you're way off
    - refuse | somebody else
    - correct | no, Randolph Churchill | who was the father of Randolph Churchill
    - forget | I'm really not sure
    - repeat | Winston who
- pending: choice
  request: who directed King Kong
  prompt: Do you mean the 1933 King Kong, the 1976 one, or the 2005 one?
  turns:
    - choose | the one you said to begin with | first
    - choose | number two | second
    - choose | the middle one | second
    - choose | the one at the end | last
    - choose | whichever you like | any
    - choose | it makes no odds | any
    - choose | nineteen seventy six | nineteen seventy six
    - choose | oh the old black and white one | old black and white
    - choose | it had Fay Wray in it | Fay Wray
    - choose | I'd have thought 1933 | 1933
    - refuse | none of them sounds right
    - refuse | it's not any of those
    - forget | I wouldn't know which
    - forget | search me
    - repeat | run those by me again
    - wait | ooh, now, let me have a think
    - cancel | oh this is too much fuss
    - ask | who was in it
- pending: choice
  request: what is the population of Springfield
  prompt: In which state?
  turns:
    - choose | Illinois, where my cousin is | Illinois
    - choose | it's the Missouri one I'm after | Missouri
    - choose | Ohio, if memory serves | Ohio
    - choose | not Oregon, Ohio | Ohio
    - forget | I'm no good with American states

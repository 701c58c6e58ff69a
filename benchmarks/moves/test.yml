# Model-written turns, frozen before the reader of moves or its training wordings existed.
# Each line is the move, the turn, and the request that it leaves in hand or the option that it picks.
- pending: nothing
  turns:
    - remark | I drove a bus for thirty one years
    - remark | my knees are playing up again this morning
    - remark | our Kevin's just had his kitchen done
    - remark | that hedge could do with a trim
    - remark | we honeymooned in Scarborough, rained all week
    - remark | Dad kept pigeons when we were small
    - remark | it's turned ever so mild for November
    - remark | I never did care for Frank Sinatra
    - remark | the postman's late
    - remark | she makes a lovely Victoria sponge, my neighbour
    - remark | they've shut the bank on the high street
    - remark | I was evacuated to Wales during the war
    - remark | there goes next door's cat
    - remark | and the chancellor is expected to make a statement this afternoon
    - remark | I sang in the chapel choir till I was seventy
    - remark | my brother was stationed in Cyprus
    - remark | this tea's gone stone cold
    - remark | Maureen said she'd pop round after dinner
    - remark | we saw the Beatles once in Blackpool
    - remark | you could get a loaf for a shilling back then
    - remark | I taught geography at the grammar school
    - remark | stay with us, we'll be right back after the break
    - ask | who is tom hanks
    - ask | whereabouts is Timbuktu
    - ask | any idea who composed the Planets | who composed the Planets
    - ask | I've been doing the crossword all morning and it's beaten me, what is the capital of Mongolia | what is the capital of Mongolia
    - ask | me and Jean were having a bit of a row about it over lunch, how tall is the Eiffel Tower | how tall is the Eiffel Tower
    - ask | there was a quiz on at the day centre and nobody could get it, who painted the | who painted the
    - ask | my niece has just flown out to Kenya for her work, what language do they speak there | what language do they speak there
    - ask | they showed Casablanca on Sunday, marvellous it was, who directed that | who directed that
    - ask | who wrote Sense and Sensibility
    - ask | what's the capital of Trinidad and Tobago
    - ask | put the wireless on for me
    - ask | I'd like a taxi to the station at four
    - ask | who sang Never Gonna Give You Up
    - ask | what does procrastinate mean
    - ask | I've gone over on the bathroom floor and can't shift
    - ask | morning, my lovely
    - ask | population of Iceland
    - ask | the long wooden thing you flatten pastry with
    - ask | when did Laurel and Hardy
    - cancel | who was the king of, oh blow it, it isn't important
    - cancel | how far is it to, no, don't trouble yourself
    - cancel | what's the currency in erm oh forget I spoke
    - wait | now give us a tick
    - recall | whatever was I on about
    - slower | you do gabble, take it steadier
    - faster | you needn't dawdle so, pick up the pace
- pending: nothing
  request: when was Charles Dickens born
  prompt: Charles Dickens was born on 7 February 1812.
  turns:
    - follow | right, and whereabouts | where was Charles Dickens born
    - follow | okay so where | where was Charles Dickens born
    - follow | and Thomas Hardy, what about him | when was Thomas Hardy born
    - follow | do Jane Austen next | when was Jane Austen born
    - follow | same question but for Kipling | when was Kipling born
    - follow | and how about that Agatha Christie then | when was Agatha Christie born
    - correct | oh I'm daft, it was Darwin I was after | when was Darwin born
    - correct | not him dear, Charles Darwin | when was Charles Darwin born
    - correct | I've given you the wrong name, it should be Trollope | when was Trollope born
    - correct | married, I ought to have said | when was Charles Dickens married
    - correct | you misheard, I said Emily Dickinson | when was Emily Dickinson born
    - ask | and what did he die of
    - ask | was he ever married
    - ask | his wife's name
    - ask | how long is the Amazon
    - dispute | that can't be so, he was later than that
    - dispute | I'm certain it was 1820
    - dispute | rubbish, you've got your dates muddled
    - source | and where have you got that from, may I ask
    - source | is that definite
    - source | what are you going by
    - repeat | eighteen what, sorry
    - repeat | run that past me again
    - repeat | I missed the end of that
    - more | is there anything further on him
    - more | I'd love to hear a bit more
    - remark | we did him at school
    - remark | my mother had the whole set of his books
    - remark | goodness, as long ago as that
    - ask | ta very much, that's been nagging at me
    - slower | that went by far too quickly for me
    - cancel | that'll do, hush now
    - recall | remind me what it was I wanted to know
- pending: nothing
  request: how high is Mount Kilimanjaro
  prompt: Mount Kilimanjaro is 5,895 metres above sea level.
  turns:
    - follow | can I have that in feet instead | how high is Mount Kilimanjaro in feet
    - follow | feet would suit me better | how high is Mount Kilimanjaro feet
    - follow | I don't do metric, give it me in miles | how high is Mount Kilimanjaro in miles
    - follow | and Snowdon by comparison | how high is Snowdon
    - follow | try Mont Blanc | how high is Mont Blanc
    - correct | whoops, wrong mountain, Mount Kenya | how high is Mount Kenya
    - ask | which country is it in
    - ask | who first climbed it
    - remark | my grandson went up it for charity
    - remark | you wouldn't catch me up there
    - source | how would you know a thing like that
    - dispute | no it's higher than that, surely
    - repeat | how many metres did you say
    - ask | right, I'm off to bed
- pending: nothing
  request: how many children did Queen Victoria have
  prompt: I know of nine children of Victoria.
  turns:
    - more | well come on then, who were they all
    - more | read me out their names
    - more | can you go through them
    - more | and they were called what
    - more | reel them off for me
    - follow | and Queen Anne, how many | how many children did Queen Anne have
    - correct | grandchildren is what I meant | how many grandchildren did Queen Victoria have
    - ask | when did she come to the throne
    - remark | I was one of seven myself
    - dispute | you're mistaken, she had ten
    - agree | that sounds about right
- pending: nothing
  request: who painted Great Expectations
  prompt: I don't know who created Great Expectations.
  turns:
    - correct | wrote it, rather | who wrote Great Expectations
    - correct | what am I saying, painted, I mean wrote | who wrote Great Expectations
    - correct | sorry, the Hay Wain is the one I'm thinking of | who painted the Hay Wain
    - ask | well who wrote Bleak House then | who wrote Bleak House
    - cancel | oh well, it's of no consequence
    - ask | fat lot of use you are
    - remark | I'll ask our Linda when she comes
    - retry | have another bash at it
- pending: nothing
  request: is Sean Connery dead
  prompt: Yes, Sean Connery died on 31 October 2020.
  turns:
    - follow | and where did that happen | where Sean Connery dead
    - follow | and Roger Moore, is he | is Roger Moore dead
    - remark | oh what a shame, I liked him
    - remark | he was the best Bond
    - ask | how old was he
    - dispute | he never is, I saw him on telly last week
- pending: nothing
  request: what is the population of Perth
  prompt: The population of Perth in Australia is about 2 million.
  turns:
    - choose | no, I was after the Scottish one | Scottish
    - choose | not that Perth, the one in Scotland | in Scotland
    - choose | there's another Perth, isn't there, do that one | other
    - refuse | that's not the one I had in mind
    - continue | in 1950 | what is the population of Perth in 1950
    - follow | and Adelaide while you're at it | what is the population of Adelaide
    - follow | what would it be for Darwin | what is the population of Darwin
    - correct | beg your pardon, I should have said Porto | what is the population of Porto
    - correct | the area, sorry, not the population | what is the area of Perth
    - remark | we've got cousins out there
    - ask | who's the mayor there
- pending: nothing
  request: who is the president
  prompt: The president of the United States is Joe Biden.
  turns:
    - continue | of Ireland | who is the president of Ireland
    - continue | of er Finland that is | who is the president of Finland
- pending: nothing
  request: what is the capital of Norway
  prompt: That's taking too long to look up. Say "try again" when you like.
  turns:
    - retry | give it one more go
    - retry | see if it's working now
    - retry | could you have another look
    - cancel | don't put yourself out
    - ask | what's the capital of Sweden
- pending: nothing
  request: what's another word for tired
  prompt: Instead of tired, you could say weary or exhausted.
  turns:
    - follow | and one for hungry | what's another word for hungry
    - follow | now do cheerful | what's another word for cheerful
    - correct | no no, tied, without the R | what's another word for tied
    - more | have you got any others
    - ask | how's the second of those spelt
    - remark | weary is the one, it fits
- pending: hole
  request: who was the mother of
  prompt: Of who?
  turns:
    - continue | ooh, Henry the Eighth, that's the fellow | who was the mother of Henry the Eighth
    - continue | got it now, Mary Shelley | who was the mother of Mary Shelley
    - continue | it's just come back to me, Napoleon | who was the mother of Napoleon
    - continue | Liza Minnelli I believe she's called | who was the mother of Liza Minnelli
    - continue | the mother of erm Prince Philip | who was the mother of Prince Philip
    - continue | Edward, no I tell a lie, George the Fifth | who was the mother of George the Fifth
    - continue | Winston Churchill, of course, silly old me | who was the mother of Winston Churchill
    - continue | wotsisname, Isaac Newton | who was the mother of Isaac Newton
    - describe | that fellow who discovered penicillin | who was the mother of that fellow who discovered penicillin
    - describe | she wrote all those Poirot stories | who was the mother of she wrote all those Poirot stories
    - describe | him that was married to Anne Boleyn | who was the mother of him that was married to Anne Boleyn
    - describe | big chap, played the trumpet, American | who was the mother of big chap played the trumpet American
    - wait | don't rush me, it's in there somewhere
    - wait | two ticks
    - wait | I've nearly got it
    - wait | let me rack my brains
    - wait | shush a moment while I think
    - forget | no, it's clean gone out of my head
    - forget | I'm blowed if I can remember
    - forget | it just won't come to me today
    - forget | I've drawn a complete blank
    - forget | your guess is as good as mine
    - cancel | oh let's not bother
    - cancel | scrap the whole thing
    - cancel | I've changed my mind, I don't need to know
    - cancel | we'll leave that for another day
    - cancel | drop it
    - recall | how did my question start
    - recall | I've lost track, what had I said so far
    - recall | what were we in the middle of
    - repeat | eh, speak up
    - repeat | I beg your pardon, I didn't hear you
    - ask | tell you what, how deep is Loch Ness instead | how deep is Loch Ness
    - ask | never mind that, who wrote Kidnapped | who wrote Kidnapped
    - ask | what's the date today
    - ask | are you still with me
    - ask | I've got a terrible pain down my arm
    - remark | ooh, there's somebody at the door
    - remark | my memory's not what it was
    - remark | that'll be the kettle boiling
    - slower | go a bit more gently with the talking
- pending: hole
  request: who directed
  prompt: Directed what?
  turns:
    - continue | Gone with the Wind | who directed Gone with the Wind
    - continue | Some Like It Hot, that's what it was called | who directed Some Like It Hot
    - continue | Brief Encounter, the old black and white one | who directed Brief Encounter
    - continue | One Flew Over the Cuckoo's Nest | who directed One Flew Over the Cuckoo's Nest
    - continue | um um the the Third Man | who directed the Third Man
    - continue | It's a Wonderful Life | who directed It's a Wonderful Life
    - describe | the one where the shark eats everybody | who directed the one where the shark eats everybody
    - describe | it had Julie Andrews as a nun | who directed it had Julie Andrews as a nun
    - ask | no, who starred in Zulu | who starred in Zulu
    - wait | hold your horses
    - forget | the title's escaped me altogether
    - cancel | it can wait till tomorrow, skip that one
- pending: hole
  request: where was that actress born
  prompt: Which actress?
  turns:
    - continue | Maggie Smith, that's her name | where was Maggie Smith born
    - continue | oh it's Audrey Hepburn I'm thinking of | where was Audrey Hepburn born
    - continue | Glenda Jackson | where was Glenda Jackson born
    - describe | she was in Breakfast at Tiffany's | where was she was in Breakfast at Tiffany's born
    - describe | the one that got married to Richard Burton | where was the one that got married to Richard Burton born
    - forget | I can see her face but not her name
    - wait | it begins with, hang about, hang about
    - ask | what time's my tea
    - cancel | oh who cares
- pending: hole
  request: where did Beethoven
  prompt: Beethoven, yes. Go on.
  turns:
    - continue | pass away | where did Beethoven pass away
    - continue | er, study, I suppose you'd say | where did Beethoven study
    - correct | hang on, not Beethoven, Brahms | where did Brahms
    - recall | how far had I got
- pending: hole
  request: what is the official language
  prompt: Of which country?
  turns:
    - continue | Brazil, if you'd be so kind | what is the official language Brazil
    - continue | I'm asking about Switzerland | what is the official language Switzerland
    - continue | over in Angola | what is the official language in Angola
    - describe | the country where Lisbon is | what is the official language the country where Lisbon is
    - forget | I couldn't tell you which
- pending: hole
  request: how old is she
  prompt: Who do you mean?
  turns:
    - continue | why, Dolly Parton of course | how old is Dolly Parton
    - continue | I'm on about Shirley Bassey | how old is Shirley Bassey
    - describe | the lady who sang Goldfinger | how old is the lady who sang Goldfinger
- pending: hole
  request: what is the meaning of
  prompt: Of which word?
  turns:
    - continue | cancel | what is the meaning of cancel
    - continue | the word I want is lugubrious | what is the meaning of lugubrious
    - continue | benign, it says here | what is the meaning of benign
    - continue | erm, pause | what is the meaning of pause
    - cancel | oh don't fuss, I'll use the dictionary
    - wait | let me just find my place on the page
    - forget | I've gone and forgotten what it was
    - describe | that stuff you put on a cut to clean it | what is the meaning of that stuff you put on a cut to clean it
- pending: hole
  request: book me a coach to
  prompt: To where?
  turns:
    - continue | Weston-super-Mare, ta | book me a coach to Weston-super-Mare
    - continue | we'd best make it Hull | book me a coach to Hull
    - continue | a coach to er Skegness | book me a coach to Skegness
    - wait | I'll just check with my wife
    - cancel | actually I shan't be going after all
    - ask | will it be sunny on Saturday
- pending: hole
  request: pay the window cleaner
  prompt: How much?
  turns:
    - continue | it comes to £12.50 | pay the window cleaner £12.50
    - continue | call it twenty quid | pay the window cleaner twenty quid
    - wait | I need to fetch the bill, won't be long
    - cancel | no, stop, I've already paid him
- pending: hole
  request: set a timer for
  prompt: For how long?
  turns:
    - continue | ooh, twelve minutes should do it | set a timer for twelve minutes
    - continue | an hour and a quarter | set a timer for an hour and a quarter
    - forget | I haven't the foggiest
    - ask | how long does rice take
- pending: offer
  request: when was Winston Churchyard born
  prompt: Do you mean Winston Churchill?
  turns:
    - agree | the very man
    - agree | aye, that's who I meant
    - agree | spot on
    - agree | you've got it in one
    - agree | that'll be him
    - agree | I do indeed
    - agree | oh yes, how silly of me
    - refuse | no, somebody else entirely
    - refuse | nah
    - refuse | that's not who I'm after
    - refuse | good heavens no
    - refuse | afraid not
    - correct | no, his son, Randolph Churchill | when was Randolph Churchill born
    - correct | not quite, it's Winston Graham | when was Winston Graham born
    - forget | I really couldn't be sure
    - wait | let me mull that over
    - repeat | Winston who, sorry
    - cancel | oh it's not worth the bother
    - ask | when did the Boer War end
    - remark | my father met him once
- pending: offer
  request: who is the wife of Barack
  prompt: Barack Obama?
  turns:
    - agree | mm, that's the chap
    - agree | bingo
    - continue | Obama, yes | who is the wife of Barack Obama
    - refuse | no, you're way off
    - recall | what did I want to know about him
- pending: choice
  request: who directed King Kong
  prompt: Do you mean the 1933 King Kong, the 1976 one, or the 2005 one?
  turns:
    - choose | the one you said first | first
    - choose | I'll go for the first of those | first
    - choose | let's have the middle one | second
    - choose | it'd be the second, I reckon | second
    - choose | number three, please, dear | third
    - choose | the one at the end | last
    - choose | whichever you mentioned last | last
    - choose | makes no odds to me | any
    - choose | just pick one for me | any
    - choose | the nineteen seventy six one, I should think | nineteen seventy six
    - choose | it's the one from 1933 I saw | from 1933
    - choose | the one with Fay Wray in | with Fay Wray
    - refuse | it isn't any of those three
    - refuse | no, not one of them
    - forget | I wouldn't know what year it was
    - repeat | what were the choices again
    - repeat | go through those once more
    - wait | ooh now, let me have a ponder
    - cancel | this is too complicated, give over
    - ask | who directed Godzilla
    - remark | it frightened the life out of me as a girl
    - slower | one at a time, you're rattling on
- pending: choice
  request: what is the population of Springfield
  prompt: In which state?
  turns:
    - choose | I've a feeling it's Missouri | Missouri
    - choose | Illinois, where Lincoln lived | Illinois
    - choose | up in Massachusetts | in Massachusetts
    - choose | Oregon, or so I'm told | Oregon
    - forget | haven't got a clue about the state
    - forget | search me
    - wait | I'll have a look at the envelope
    - correct | sorry, it's not Springfield at all, it's Sheffield | what is the population of Sheffield
    - ask | how many states are there in America
    - cancel | let it go, it's not vital
- pending: choice
  request: what does crane mean
  prompt: Do you mean crane as in the bird, or the lifting device?
  turns:
    - choose | the feathered sort | feathered
    - choose | like on a building site | on a building site
    - choose | the latter of the two | last
    - choose | not the first, the other | other
    - refuse | neither of those is it
    - ask | how do you spell giraffe

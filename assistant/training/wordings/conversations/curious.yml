# Model-written conversations: questions of fact and about words, with what is said after the answer.
all:
- |
  facts | {i've one clue left and it's driving me up the wall} when was <edith piaf> born | She was born in 1915.
  follow | and where | In Paris.
  remark | paris fits lovely with the p from parsnip
  chat/thank | ta very much
  clock/time | what time have we got to | It's ten past four.
- |
  facts | who wrote the spy who came in from ... | From where?
  continue | from the cold | John le Carré.
  follow | his real name | David Cornwell.
  remark | my husband had every one of them in the shed
  notebook/add | put [firelighters] on the list {while i think of the shed} | I've put firelighters on your shopping list.
- |
  facts | {they're cycling through it on the telly now} where is <perpignan> | It's near the eastern end of the Pyrenees.
  follow | is that france or spain | France.
  facts | how many people live there | About 120,000.
  follow | is that a lot | It's a middle-sized city.
  remark | it looks very dry wherever it is
- |
  facts | who was <nora barnacle> married to | James Joyce.
  remark | she was a galway woman
  facts | where did the two of them end up | In Zurich.
  remark | a long way from bowling green
  chat/night | well i'll say goodnight to you so
- |
  words | {the vicar used it on sunday and everybody nodded} what does [ineffable] mean | Too great to put into words.
  words | has it got two f's | Yes. I, N, E, F, F, A, B, L, E.
  follow | and [immutable] | Never changing.
  remark | he does like a long word that man
  reminders/set | saturday at ten remind me to [do the altar flowers] | I'll remind you on Saturday at 10.
- |
  facts | what's the capital of austria | Vienna.
  correct | no not austria australia that's where my grandson's gone | Canberra.
  dispute | get away it's sydney surely | The answer I have is Canberra.
  remark | well he's never mentioned it
  clock/elsewhere | what time is it in canberra now | It's 2 in the morning in Canberra.
- |
  facts | how big is birmingham | Do you mean the one in England, or the one in Alabama?
  choose | alabama honey i've never been to england | About 200,000 people live there.
  follow | and mobile | About 185,000.
  remark | my daddy hauled lumber between the two
  chat/thank | i appreciate you
- |
  facts | wh when did <l louis armstrong> d die | In 1971.
  follow | h how old | He was 69.
  follow | and wh where | In New York.
  remark | i s saw him once in b batley
  sums/minus | what's [f fifty] take away [s seventeen] | That's 33.
- |
  facts | {my granddaughter is having some school project and she is eating my head} who built the <taj mahal> | Shah Jahan.
  follow | for whom | For his wife, Mumtaz Mahal.
  follow | in which century | The seventeenth.
  remark | we went in seventy four and my chappals got stolen
  notebook/add | kindly add [chart paper] and [gum] to the list | I've put chart paper and gum on your shopping list.
- |
  facts | {me and the fellas was arguing by the rum shop} where <garry sobers> born | In Bridgetown, Barbados.
  follow | what year | 1936.
  follow | and viv richards | In 1952, in Antigua.
  remark | i tell them so and they laugh at me
  chat/thank | give thanks
- |
  facts | how long is the ... | How long is what?
  wait | hang on it's on the tea towel | All right.
  continue | the great ocean road | About 150 miles.
  sums/convert | what's [a hundred and fifty miles] in [kilometres] | About 241 kilometres.
  remark | felt like a thousand with bev's kids in the back
- |
  words | what's the plural of [octopus] | Octopuses.
  dispute | i was always taught octopi | Some people say that too.
  follow | what about [cactus] | Cacti, or cactuses.
  remark | there's no rhyme or reason to it
  chat/night | right that's me for bed
- |
  broadcast | for sixteen thousand pounds which of these planets has the shortest day
  facts | {quick before he answers} which planet has the shortest day | Jupiter.
  follow | and the longest | Venus.
  remark | he's gone and said mars the daft beggar
  reminders/timer | do me ten minutes for the [potatoes] | I've set a timer for 10 minutes.
- |
  facts | when did <marie curie> die | In 1934.
  follow | what about her husband | Pierre Curie died in 1906.
  follow | what of | He was run over by a cart.
  remark | all those brains and he didn't look both ways
  clock/date | what's the date today | It's Tuesday 9 March.
- |
  facts | who was the composer of the arrival of the ... | The arrival of the what?
  continue | queen of sheba | Handel.
  follow | was that before bach or after | They were born in the same year.
  remark | we had it as we left the church
  chat/low | i can't listen to it now she's gone
- |
  facts | where's the source of the avon | Do you mean the Warwickshire Avon, or the Bristol Avon?
  choose | the shakespeare one | Near Naseby.
  follow | which county's that | Northamptonshire.
  remark | i'd have lost money on that
- |
  words | how do you spell [stationary] | S, T, A, T, I, O, N, A, R, Y.
  correct | no not standing still i mean the envelopes sort | S, T, A, T, I, O, N, E, R, Y.
  repeat | just the end bit again | E, R, Y.
  chat/thank | lovely thank you dear
  notebook/add | and i need [second class stamps] | I've put second class stamps on your shopping list.
- |
  remark | there's a programme on about <shackleton>
  facts | where was he born | In County Kildare.
  remark | and they have him down as an englishman of course
  follow | and died where | On South Georgia.
  source | where are you getting all this | From Wikipedia.
  chat/praise | you're a mine of information
- |
  facts | {it's the tie breaker in the parish magazine} how high is <ben nevis> | 1,345 metres.
  follow | in feet | 4,413 feet.
  follow | and snowdon | 3,560 feet.
  remark | i went up that one on the train and i'm not ashamed
  reminders/set | remind me to [hand the quiz in] on friday morning | I'll remind you on Friday at 9.
- |
  facts | who played the lead in one flew over ... | Over what?
  continue | over the cuckoo's nest | Jack Nicholson.
  follow | and the nurse | Louise Fletcher.
  remark | i worked under one just like her
  facts | did she get an oscar for it | Yes, in 1976.
  chat/thank | thanks hon
- |
  facts | panama canal when | It opened in 1914.
  follow | suez | In 1869.
  follow | longer which | The Suez Canal.
  remark | went through navy hot
  notebook/read | list what's on | Bread, tea and matches.
- |
  words | {hen i'm stuck on nine down} what's a [quoin] | A cornerstone of a wall.
  words | is that with a q or a c | With a Q. Q, U, O, I, N.
  remark | well that's knackered my four across
  words | gie me another word for [thrifty] | Frugal.
  follow | a longer one | Economical.
- |
  facts | what's the population of iceland | About 390,000.
  follow | is that all | Yes, it's a small country.
  correct | hang on i said iceland i wanted ireland | About five million in the Republic.
  remark | and half of them related to my wife
  clock/until | how long is it till saint patrick's day | It's in 12 days.
- |
  facts | {i was lying awake and it came into my head and now it won't go out again} who was president after <lincoln> | Andrew Johnson.
  follow | and after him | Ulysses S. Grant.
  remark | he's the one on the fifty
  chat/night | okay maybe now i can sleep goodnight
- |
  facts | when was robert louis ... | Robert Louis who?
  continue | stevenson born | In 1850.
  follow | whereabouts | In Edinburgh.
  remark | his people were all lighthouses
  more | tell me a wee bit more about him | He wrote Treasure Island, and died in Samoa.
  remark | you'd go for the heat right enough
- |
  facts | who wrote <rebecca> | Daphne du Maurier.
  follow | when | In 1938.
  remark | i read it under the blankets with a torch
  facts | was she cornish | She was born in London, but lived in Cornwall.
  notebook/keep | make a note that [my library books are due on the twelfth] | I'll remember that.
- |
  facts | how old is mercury | Do you mean the planet, or Freddie Mercury?
  choose | the singer | He died in 1991, aged 45.
  follow | born where | In Zanzibar.
  remark | never i had him down as a londoner
  follow | is that africa or india | Africa. It's part of Tanzania.
- |
  words | is it [fewer] or [less] when it's people | Fewer people.
  follow | and when it's money | Less money.
  remark | i shall tell the manager at the supermarket
  sums/times | what do [four] tins at [eighty five pence] come to | That's 3 pounds 40.
- |
  facts | {strewth this bloke on the chase knows nothing} what's the longest river in australia | The Murray.
  follow | how long | About 2,500 kilometres.
  follow | second longest | The Murrumbidgee.
  remark | lost a good esky in that one
  chat/bye | righto catch you later
- |
  facts | what year did the the b battle of of ... | The battle of what?
  continue | b bannockburn | In 1314.
  follow | who w won | The Scots, under Robert the Bruce.
  remark | g good
- |
  facts | who painted the <hay wain> {we've got it on a tray} | John Constable.
  facts | where's the real one kept | In the National Gallery, London.
  remark | ours has a ring on it from the teapot
  reminders/ask | have i anything on tomorrow | The chiropodist at eleven.
- |
  facts | when did <tagore> get the nobel prize | In 1913.
  follow | for which book | Gitanjali.
  remark | my mother knew it fully by heart
  follow | and c v raman | In 1930, for physics.
  chat/thank | very good thank you so much
  clock/time | what is the time now | It's half past six.
- |
  facts | who sang crazy | Do you mean the Patsy Cline song, or the Gnarls Barkley one?
  choose | well the first one i never heard of the other | Patsy Cline, in 1961.
  follow | written by who | Willie Nelson.
  remark | you could have knocked me over with a feather
  chat/cannot_music | go ahead and play it for me | I can't play music.
- |
  words | what does [benign] mean {it's in this letter about my mole} | Not harmful.
  chat/glad | oh that is a weight off
  words | do you sound the g | No, the G is silent.
  follow | and the opposite | Malignant.
  reminders/set | remind me at six to [ring our janet] | I'll remind you at 6 this evening.
- |
  facts | how far away is the moon | About 239,000 miles.
  follow | and the sun | About 93 million miles.
  remark | and it still fades my curtains
  facts | how long does the light take to get here | About eight minutes.
  chat/night | fancy that night night then
- |
  facts | what's the capital of the democratic ... | The democratic what?
  continue | republic of the congo | Kinshasa.
  words | spell that for me | K, I, N, S, H, A, S, A.
  slower | not so quick i'm writing | K, I, N, S, H, A, S, A.
  remark | it fits thank the lord
- |
  facts | where was <dylan thomas> from | Swansea.
  remark | my auntie used to see him in the pub
  follow | and his wife | Caitlin was born in London.
  remark | fought like cats they did
  notebook/add | we're wanting [leeks] and [a bit of lamb] {for sunday see} | I've put leeks and a bit of lamb on your shopping list.
- |
  facts | when did george the fifth die | In 1936.
  correct | sorry the sixth the one with the stammer | In February 1952.
  remark | they sent us home from school
  clock/age | how long ago is [nineteen fifty two] | That's 75 years.
  remark | it feels like last week
- |
  facts | {they had a thing on the nature channel and i dozed off before they said} how long do <elephants> live | About 60 to 70 years.
  follow | what about in a zoo | Usually less.
  remark | well i don't wonder
  follow | and tortoises | Some live over 150 years.
  reminders/had | did i take my noon pill | You said you took it at 12.
- |
  facts | who invented the ... | Invented what?
  forget | no it's gone clean out of my head | That's all right. It may come later.
  remark | it was something in the kitchen
  facts | who invented the thermos flask {that's what it was} | James Dewar.
  follow | english or scottish | Scottish.
- |
  facts | what year jamaica get independence | In 1962.
  follow | and trinidad | Also in 1962.
  follow | which one first | Jamaica, by 25 days.
  remark | i did dance till morning that night
  notebook/add | put [saltfish] on the list for me {darling} | I've put saltfish on your shopping list.
- |
  words | what's a [palindrome] | A word that reads the same backwards.
  follow | such as | Level, or madam.
  remark | our hannah's one then
  words | what about [anagram] what's that exactly | A word made by rearranging another.
  chat/thank | ta pet
- |
  facts | tell me about newcastle | Do you mean Newcastle upon Tyne, or the one in New South Wales?
  choose | ours not the pommy one | It's a port city north of Sydney.
  follow | how far north | About 160 kilometres.
  remark | dad was at the steelworks thirty years
  reminders/alarm | wake me at half six tomorrow | I've set an alarm for 6:30 tomorrow morning.
- |
  facts | who directed the bridge on the ... | The bridge on the what?
  continue | river kwai {with the whistling} | David Lean.
  follow | filmed where | In Ceylon, now Sri Lanka.
  dispute | no that was burma my uncle was there | It's set in Burma, but was filmed in Ceylon.
  remark | he would never watch it
- |
  facts | how many symphonies did <beethoven> write | Nine.
  follow | is that a lot | Not many. Haydn wrote over a hundred.
  follow | mozart | Forty-one are numbered.
  remark | and dead at thirty five it puts one to shame
  chat/night | i think i shall go up now good night
- |
  facts | {now this is for the active retirement quiz so don't let me down} what's the smallest county in ireland | Louth.
  follow | and the biggest | Cork.
  remark | they'd tell you that themselves
  sums/share | [sixty euro] between the [four] of us if we win | That's 15 euro each.
  remark | we won't be going to lanzarote on it
- |
  facts | when was <amelia earhart> born | In 1897.
  follow | in what state | Kansas.
  remark | she was a midwestern girl like me
  facts | did they ever find the plane | No, it has never been found.
  notebook/recall | speaking of which where's my [checkbook] | Your checkbook is in the desk drawer.
- |
  words | how do you spell [d d diarrhoea] | D, I, A, R, R, H, O, E, A.
  repeat | ag again | D, I, A, R, R, H, O, E, A.
  follow | and [s stomach] | S, T, O, M, A, C, H.
  remark | i'll p put that it's sh shorter
- |
  facts | what's the currency in sweden | The Swedish krona.
  correct | not sweden switzerland that's where the coach is going | The Swiss franc.
  follow | not the euro then | No, Switzerland doesn't use the euro.
  reminders/set | on monday remind me to [go to the post office for francs] | At what time?
  continue | tennish | I'll remind you on Monday at 10.
- |
  facts | who was the first man to run ... | To run what?
  continue | a mile in under four minutes | Roger Bannister.
  follow | where at | At Iffley Road, Oxford.
  remark | takes me that to get to the gate
  chat/ailing | this hip's no better for the cold
- |
  remark | that's <judi dench> in this isn't it with her hair short
  facts | where's she from | She was born in York.
  remark | you'd never know to hear her
  follow | and maggie smith | She was born in Ilford.
  chat/cannot_volume | turn the telly up a bit they all mumble | I can't change that.
- |
  facts | what is the height of <kanchenjunga> | 8,586 metres.
  follow | that is in india or nepal | It's on the border of both.
  follow | bigger than k two | No, K2 is slightly higher.
  remark | from darjeeling we could see it from the bathroom itself
  reminders/timer | put fifteen minutes for the [rice] | I've set a timer for 15 minutes.
- |
  words | what's the difference between [affect] and [effect] | Affect is usually the verb, and effect the noun.
  words | put it in a sentence for me | The cold affects my chest.
  follow | now the other one | The tablets had no effect.
  remark | never a truer word
- |
  facts | who won the world series in sixty nine | The New York Mets.
  follow | against who | The Baltimore Orioles.
  follow | and the next year | The Orioles won in 1970.
  remark | i had a transistor in my lunch pail
  clock/check | it's thursday today right | Yes, it's Thursday.
- |
  facts | how deep is loch ... | Which loch?
  continue | ness | About 230 metres.
  follow | is that the deepest | No, Loch Morar is deeper.
  remark | plenty room for the beastie anyway
  chat/thank | cheers pal
- |
  facts | when did elizabeth come to the throne | Do you mean Elizabeth the First, or the Second?
  choose | the one with the ruff | In 1558.
  follow | until when | Until 1603.
  follow | and her mother was | Anne Boleyn.
  remark | poor lamb she was only two
- |
  facts | {my nephew sent a card from there and there's no country on it just a donkey} where's <santorini> | It's an island in the Aegean Sea.
  follow | so greek or turkish | Greek.
  remark | he's always off somewhere that one
  notebook/check | have i got [a birthday card] on my list | No, it isn't on the list.
  notebook/add | well put [a birthday card] on | I've put a birthday card on your shopping list.
- |
  facts | man wrote oliver twist | Charles Dickens.
  follow | born where | In Portsmouth.
  follow | wife | Catherine Hogarth.
  remark | ten children poor woman
  chat/night | tired now bed
- |
  facts | what's the boiling point of ... | Of what?
  cancel | oh never mind i've got it from the other letters | All right.
  words | is [etui] a real word | Yes, it's a small case for needles.
  remark | only ever in crosswords
  clock/part | is it still morning | No, it's the afternoon, ten past twelve.
- |
  facts | who wrote a house for mister ... | A House for Mister who?
  continue | biswas | V. S. Naipaul.
  remark | he from chaguanas same as my mother
  facts | he still living | No, he died in 2018.
  follow | where | In London.
  remark | he never did like home
- |
  words | {my grandson says everything's} [sus] what on earth is that | It's slang for suspicious.
  words | is it rude | No, just informal.
  follow | and [salty] | Annoyed, or bitter.
  remark | well i am a bit now
  chat/thank | thank you for translating
- |
  facts | when was the great fire | Do you mean the one in London, or the one in Chicago?
  choose | chicago | In October 1871.
  facts | was it really a cow that started it | Probably not. The story was made up.
  remark | that poor mrs o'leary
  notebook/add | add [smoke alarm batteries] to my list | I've put smoke alarm batteries on your shopping list.
- |
  facts | who was married to <richard burton> | Elizabeth Taylor, among others.
  follow | how many times | They married twice.
  remark | pontrhydyfen boy he was
  remark | voice like a cathedral
  clock/time | is that the time what is it really | It's five to eleven.
  chat/night | duw i'm off up nos da
- |
  facts | how many bones are there in the human ... | The human what?
  continue | foot | Twenty-six.
  follow | and the hand | Twenty-seven.
  chat/ailing | and i can feel every one of mine today
  reminders/set | remind me to [rub the gel in] at eight tonight | I'll remind you at 8 this evening.
- |
  facts | who wrote wuthering heights {it's charlotte isn't it} | Emily Brontë.
  dispute | are you sure about that | That's the answer I have.
  follow | and jane eyre | Charlotte Brontë.
  remark | i always get them lasses back to front
  follow | what about the other sister | Anne wrote Agnes Grey.
- |
  facts | where was <phar lap> born | Near Timaru, in New Zealand.
  remark | don't let that get around
  follow | and he died where | In California, in 1932.
  remark | the yanks poisoned him everyone knows that
  clock/until | how many days till cup day | It's in 19 days.
- |
  facts | what language do they speak in brazil | Portuguese.
  follow | not spanish | No, Portuguese.
  follow | how come | Brazil was a colony of Portugal.
  remark | and i've been saying gracias to that poor girl for a month
  notebook/keep | remember that [the new carer luana speaks portuguese] | I'll remember that.
- |
  words | what's the past tense of [lie] as in lie down | Lay.
  follow | and as in fibs | Lied.
  remark | miss hargreaves would have had the ruler out
  words | is [laid] ever right | Yes, as in she laid the table.
  chat/thank | i'm obliged to you
- |
  facts | how tall is the statue of ... | The statue of what?
  continue | christ the redeemer in rio de janeiro | 30 metres, without its base.
  follow | what about liberty | 46 metres, without the pedestal.
  remark | i climbed up in her crown in fifty eight
  sums/convert | what's [forty six meters] in [feet] | About 151 feet.
- |
  facts | {the lady opposite swears it was before the war and i say after} when did the <queen mary> first sail | In May 1936.
  remark | oh bother she'll be unbearable
  follow | built where | At Clydebank.
  follow | and the queen elizabeth | Also at Clydebank.
  facts | where is the first one nowadays | At Long Beach, California.
  reminders/set | remind me at three to [take the magazine back over the road] | I'll remind you at 3 this afternoon.
- |
  facts | where was gabriel garcia ... | Gabriel Garcia who?
  continue | marquez born | In Aracataca, Colombia.
  follow | which year | 1927.
  remark | book club's doing him and everybody in it has the same name
  clock/until | how long have i got till the twentieth | Eight days.
- |
  facts | what's the state bird of ohio | The cardinal.
  correct | no no iowa that's where my sister lives | The goldfinch.
  follow | and the flower | The wild rose.
  remark | i'm stitching her a pillow is why
  notebook/add | i'll need [yellow thread] on the list | I've put yellow thread on your shopping list.
  chat/thank | thanks a bunch
- |
  words | {the solicitor's written and it's all double dutch} what is [probate] | The legal proving of a will.
  follow | and [intestate] | Having died without a will.
  remark | that's our harold all over
  words | how do you say it is it in test ate | Yes, with the stress on test.
  reminders/set | tomorrow at ten i must [ring the solicitor] | I'll remind you tomorrow at 10.
- |
  facts | who was <grace o'malley> | A sixteenth-century Irish sea captain and chieftain.
  follow | from what part | County Mayo.
  remark | my mother's people were mayo and just as bold
  more | go on | She met Queen Elizabeth in 1593.
  remark | i'd say that was some conversation
  chat/night | goodnight now and god bless
- |
  facts | how f far is m mars | On average, about 140 million miles.
  follow | is th that further than v venus | At their closest, yes.
  facts | has it g got a m moon | It has two, Phobos and Deimos.
  words | s spell the f first one | P, H, O, B, O, S.
  chat/thank | th thanks
- |
  facts | {they keep showing that grey haired fellow and not putting his name up} who was the first secretary general of the united nations | Trygve Lie.
  follow | from which country | Norway.
  follow | and the second | Dag Hammarskjöld, of Sweden.
  remark | he died in a plane crash i remember the headlines
  notebook/read | just read me out the shopping | Milk, rusks and lentils.
- |
  facts | how many people live in perth | Do you mean Perth in Australia, or in Scotland?
  choose | och the real one in scotland | About 47,000.
  follow | and the other one | Over two million.
  remark | well it's fair got away from us
  clock/elsewhere | what time's it in western australia the now | It's eleven at night in Perth.
- |
  facts | who sang the one called raindrops keep ... | Raindrops keep what?
  continue | falling on my head | B. J. Thomas.
  follow | in what film | Butch Cassidy and the Sundance Kid.
  remark | with the bicycle
  remark | i was very partial to paul newman
  chat/cannot_weather | is it going to rain here come to that | I can't get the forecast.
- |
  facts | <nightingale> lamp lady born when | In 1820.
  follow | place | Florence, in Italy.
  remark | ah so the name
  follow | sister too | Yes, Parthenope was named for Naples.
  clock/date | day today | It's Monday 3 May.
- |
  facts | {i've been doing this jigsaw since christmas and it only just struck me} where is <neuschwanstein> | In Bavaria.
  follow | that's germany is it or austria | Germany.
  follow | built for who | King Ludwig the Second.
  remark | he might have had less sky
  reminders/timer | give me half an hour then i'll [stop for lunch] | I've set a timer for 30 minutes.
- |
  words | what's the plural of [roof] | Roofs.
  follow | but [hoof] | Hooves, or hoofs.
  remark | how anybody foreign ever learns it i don't know
  follow | go on then [dwarf] | Dwarfs, or dwarves.
  chat/praise | there's no catching you out
- |
  facts | when was <bob marley> born | On 6 February 1945.
  follow | which parish | Saint Ann.
  remark | country boy like myself
  follow | and peter tosh | In Westmoreland.
  remark | all of them gone and me still here
  clock/time | what o'clock it is | It's twenty past three.
- |
  facts | what did <alexander fleming> discover | Penicillin.
  follow | in what year | 1928.
  remark | it brings me out in a rash
  notebook/keep | actually write that down [i'm allergic to penicillin] | I'll remember that.
  chat/thank | good that's done thank you
- |
  facts | what's the distance between ... | Between where?
  continue | land's end and john o'groats | About 874 miles by road.
  follow | as the crow flies | About 603 miles.
  remark | our kevin's doing it on a pushbike for the hospice
  sums/times | what's [eight hundred and seventy four] times [five pence] | That's 43 pounds 70.
  remark | i wish i'd said two
- |
  facts | who was president during the depression | Herbert Hoover, then Franklin Roosevelt.
  follow | the second one how long | Twelve years.
  follow | what about his wife | Eleanor Roosevelt lived until 1962.
  remark | mother kept her picture over the icebox
  chat/night | well i'm going to hit the hay
- |
  facts | where's <galle> {the cricket's coming from there and it looks gorgeous} | On the south-west coast of Sri Lanka.
  facts | who built that fort behind the ground | The Portuguese, then the Dutch.
  follow | when roughly | From the late 1500s.
  remark | oh he's dropped it you goose
  notebook/add | bung [light beer] on the list | I've put light beer on your shopping list.
- |
  facts | who wrote the rime of the ... | The rime of the what?
  continue | ancient mariner | Samuel Taylor Coleridge.
  words | why is it spelled r i m e | It's an old spelling of rhyme.
  remark | we had to learn forty verses as a punishment
  facts | what was the bird in it | An albatross.
  chat/thank | of course it was many thanks
- |
  facts | how old was nelson when he died | He was 47.
  correct | not the admiral i meant nelson mandela | He was 95.
  follow | and how long in prison | Twenty-seven years.
  remark | and came out smiling
  chat/low | i can't forgive my own brother over a sideboard
- |
  words | what does [serendipity] mean | Finding something good by chance.
  words | where does a word like that come from | From Serendip, an old name for Sri Lanka.
  remark | it's the name of the bungalow at the end
  words | is there an adjective from it | Serendipitous.
  reminders/ask | when's my [hair] appointment | It's on Friday at two.
- |
  facts | what's the highest mountain in africa | Kilimanjaro.
  follow | kenya or tanzania | Tanzania.
  dispute | i'm certain we saw it from kenya | It can be seen from Kenya, but stands in Tanzania.
  remark | gerald was sick the entire safari
  follow | and in south america | Aconcagua.
- |
  facts | when did the berlin wall ... | What about the Berlin Wall?
  continue | go up | In August 1961.
  follow | and down | In November 1989.
  sums/minus | [nineteen eighty nine] less [nineteen sixty one] | That's 28.
  remark | i was stationed there for three of them
- |
  facts | {i am seeing one old picture on the tv and the heroine's face is so familiar} who acted in mother india | Nargis played the lead.
  follow | and her husband | She married Sunil Dutt.
  remark | he saved her from the fire on the set you know
  facts | when did she expire | She died in 1981.
  reminders/set | at seven remind me to [take the sugar tablet] | I'll remind you at 7 this evening.
- |
  facts | who wrote ulysses | Do you mean the novel, or the poem?
  choose | the poem god help us not the book | Alfred Tennyson.
  remark | i got to page forty of the other three times
  follow | what year was that | He wrote it in 1833.
  chat/thank | you're very good thanks
- |
  facts | do <swans> mate for life | They usually do.
  follow | geese | Most geese do too.
  follow | and ducks | Usually just for a season.
  remark | i knew a few like that
  notebook/add | put [porridge oats] down {they say you mustn't give them bread} | I've put porridge oats on your shopping list.
- |
  words | how many c's in [necessary] | One. N, E, C, E, S, S, A, R, Y.
  follow | and in [occasion] | Two. O, C, C, A, S, I, O, N.
  wait | hold on my pen's packed up | All right.
  repeat | right what was that last one | O, C, C, A, S, I, O, N.
  notebook/add | add [biros] to the shopping | I've put biros on your shopping list.
- |
  facts | {it was final jeopardy and the phone rang right when they gave it} what was the last state to join the union | Hawaii.
  follow | and before that | Alaska.
  follow | same year | Yes, both in 1959.
  remark | we had to get a new flag for the school
  chat/bye | okay that's all i needed bye now
- |
  facts | what was isambard kingdom ... | What about Isambard Kingdom Brunel?
  continue | brunel's first ship | The Great Western.
  follow | and his last | The Great Eastern.
  remark | only a little chap he were under that hat
  follow | how little | About five feet tall.
  clock/time | what's the time my lover | It's a quarter past two.
- |
  facts | who's the patron saint of lost things | Saint Anthony of Padua.
  remark | he has me robbed with all i owe him
  follow | and hopeless cases | Saint Jude.
  notebook/recall | where did i leave my [rosary beads] | They're in your brown handbag.
  chat/thank | you're quicker than himself thank you
- |
  facts | where is georgia | Do you mean the country, or the American state?
  choose | whichever one plays rugby | The country is between Russia and Turkey, on the Black Sea.
  follow | capital | Tbilisi.
  words | you'll have to spell that | T, B, I, L, I, S, I.
  remark | could do with another vowel
- |
  facts | what year did <elvis> die | In 1977.
  follow | at what age | Forty-two.
  remark | i was ironing when it came on the radio
  remark | scorched a pillow slip
  follow | and his mama | Gladys Presley died in 1958.
  chat/night | lord rest them both night night
- |
  facts | how heavy is a blue ... | A blue what?
  continue | whale | Up to about 150 tonnes.
  follow | how many elephants is that | About twenty-five.
  remark | wait till i tell little archie
  reminders/set | when he comes saturday at two remind me to [tell archie about the whale] | I'll remind you on Saturday at 2.
- |
  words | {my physio keeps on about my} [gait] what's she mean | The way you walk.
  words | spelt like the garden one | No. G, A, I, T.
  remark | i told her mine needed a new hinge
  chat/sorry | sorry i'm wittering on
  reminders/had | have i done my [exercises] today | I don't have that marked.
- |
  facts | who designed the <sydney opera house> | Jørn Utzon.
  follow | swede was he | No, he was Danish.
  facts | did he ever see it finished | No, he never went back.
  remark | we treated him shabby
  follow | and the bridge | John Bradfield oversaw it.
  chat/thank | beauty thanks
- |
  facts | when was the b b boer war | The second was from 1899 to 1902.
  remark | my g grandad was in it
  facts | wh where is m mafeking | In the north of South Africa.
  follow | c called what now | Mahikeng.
  notebook/keep | n note that [grandad's medal is in the bureau] | I'll remember that.
- |
  facts | what's the main ingredient in hummus | Chickpeas.
  follow | and the green one guacamole | Avocado.
  remark | my daughter in law brings them and i hide them behind the marge
  words | what's [tahini] | A paste of sesame seeds.
  notebook/add | put [potted beef] on my list | I've put potted beef on your shopping list.
- |
  facts | who was the leader of the ... | The leader of what?
  continue | the haitian revolution | Toussaint Louverture.
  follow | dead where | In a prison in France, in 1803.
  remark | they never teach us that it was only kings of england
  more | tell me some more | Haiti became independent the next year.
  chat/thank | i thank you for that
- |
  facts | {i only ask because it's on the biscuit tin} when was the coronation of <queen victoria> | In June 1838.
  follow | how old was she then | Nineteen.
  follow | and albert | He was eighteen.
  remark | i couldn't boil an egg at nineteen
  reminders/timer | that reminds me four minutes for my [egg] | I've set a timer for 4 minutes.
- |
  facts | how far is boston from new york | About 215 miles by road.
  correct | i mean from albany we moved didn't we | About 170 miles.
  follow | by train how long | About five hours.
  remark | i could crawl there faster
  clock/date | what day is the fourteenth | It's a Sunday.
- |
  words | is it [who] or [whom] after to | Whom, in formal English.
  follow | and after between is it i or me | Me, as in between you and me.
  remark | i knew that newsreader was wrong
  remark | i have a good mind to write in
  notebook/add | add [writing paper] to the list would you | I've put writing paper on your shopping list.
- |
  facts | where did <van gogh> paint the sunflowers | In Arles.
  follow | holland is that | No, the south of France.
  facts | did he sell any while he was alive | Very few.
  remark | and now he's on my oven gloves
  chat/thank | well thank you that's interesting
- |
  facts | what's the chemical symbol for ... | For what?
  continue | tungsten | W.
  dispute | that can't be right there's no w in it | It comes from its other name, wolfram.
  follow | what about lead | Pb.
  remark | they do it on purpose
- |
  facts | who was the king in the king and i | Yul Brynner.
  follow | and the teacher | Deborah Kerr.
  remark | she was a helensburgh lassie
  facts | was that her own singing | No, it was Marni Nixon.
  remark | well that's spoiled it
  chat/night | i'm away to my bed
- |
  facts | tallest building world | The Burj Khalifa.
  follow | where that | In Dubai.
  follow | how high | 828 metres.
  remark | no thank you
  reminders/set | [tablets] nine tonight tell me | I'll remind you at 9 tonight.
- |
  facts | when did the <titanic> go down | On 15 April 1912.
  remark | she was all right when she left belfast
  follow | how many lost | About 1,500.
  follow | and the lusitania | About 1,200.
  remark | my granda put rivets in the first one so he did
  clock/month | what month is this anyway | It's October.
- |
  facts | who wrote the curious incident of the ... | Of the what?
  continue | dog in the night time | Mark Haddon.
  facts | is that title out of sherlock holmes | Yes, from the story Silver Blaze.
  chat/glad | i knew it i'm not past it yet
  notebook/keep | jot down that [i lent it to pauline] | I'll remember that.
- |
  facts | which is the longest river in india | The Ganges is the longest within India.
  follow | what about brahmaputra | It's longer overall, about 2,900 kilometres.
  follow | starting from where | From Tibet.
  remark | my first posting was at guwahati
  sums/plus | anyway add [four hundred fifty] and [two hundred seventy five] for the milkman | That's 725.
- |
  words | what's a baby [hare] called | A leveret.
  follow | and a baby eel | An elver.
  remark | that gives me a v in the corner
  words | what's a five letter word for [haughty] | Proud, or aloof.
  chat/thank | aloof that's finished it thank you
- |
  facts | when did harrison die | Do you mean George Harrison, or Rex Harrison?
  choose | the beatle | In November 2001.
  remark | he was from speke same as our mam
  follow | what about john | In December 1980.
  remark | they shut the shop that day
- |
  facts | {now i was raised to believe it was franklin but my son in law knows everything} who invented bifocals | Benjamin Franklin is usually credited.
  remark | ha
  source | and who says so in case he asks | It's from Wikipedia.
  follow | and the lightning rod | Also Franklin.
  reminders/set | sunday at noon remind me to [tell gary he's wrong] | I'll remind you on Sunday at noon.
- |
  facts | what's the name of the strait between ... | Between where?
  continue | tasmania and the mainland | Bass Strait.
  follow | how wide | About 250 kilometres.
  follow | named after who | George Bass, a ship's surgeon.
  remark | i needed a surgeon by the time we got to devonport
- |
  facts | who wrote the <messiah> | George Frideric Handel.
  follow | first sung where | In Dublin, in 1742.
  remark | fishamble street i passed it every day
  facts | why do they stand up for the hallelujah | The story goes that the king once stood.
  remark | he probably had a cramp
  clock/until | how many weeks to christmas | About six weeks.
- |
  facts | what do <hedgehogs> do in winter | They hibernate.
  follow | from when | From about November.
  follow | till | Until March or April.
  remark | i've half a mind to join them
  reminders/set | on the fourth of november remind me to [check under the bonfire] | I'll remind you on 4 November.
- |
  words | what does [ubiquitous] mean | Found everywhere.
  correct | no sorry i've misread it it's [iniquitous] | Wicked, or very unfair.
  remark | well that makes more sense it's about the parking charges
  words | and the noun would be | Iniquity.
  chat/thank | thank you kindly
- |
  facts | who was the first woman in space | Valentina Tereshkova.
  follow | when was that | In 1963.
  follow | and the first american one | Sally Ride, in 1983.
  remark | took us long enough
  notebook/remove | take [orange juice] off the list i found some | I've taken orange juice off your list.
- |
  facts | where's m machu p p ... | Machu what?
  continue | p picchu | In Peru.
  follow | how h high up | About 2,430 metres.
  follow | is that h high | Yes, high enough to make you breathless.
  remark | my n niece is there with her b boyfriend
  clock/elsewhere | what t time is it in p peru | It's 9 in the morning in Peru.
- |
  facts | {there was a woman on the wireless this morning going on about her and i missed the beginning with the kettle} who was <mary anning> | A fossil collector of the early 1800s.
  follow | where abouts | At Lyme Regis, in Dorset.
  remark | we had a caravan near there
  facts | did she ever marry | No, she never married.
  remark | that's how she got so much done
- |
  facts | what's the capital of dominica | Roseau.
  correct | wait no is the dominican republic i want | Santo Domingo.
  remark | even the post office does mix them up
  follow | and saint lucia | Castries.
  chat/night | all right i going and lie down good night
- |
  facts | how many players in a ... | In a what?
  continue | hurling team | Fifteen.
  follow | and shinty | Twelve.
  remark | it's the same murder with fewer witnesses
  chat/cannot_television | is the match on put it on there | I can't work the television.
- |
  facts | who built <hadrian's wall> {i know that sounds daft} | The Roman army, for the emperor Hadrian.
  follow | how long is it | About 73 miles.
  follow | from where to where | From Wallsend to Bowness-on-Solway.
  remark | half of it's in me uncle's barn
  sums/share | what's [seventy three] divided by [six] days | That's about 12.2.
- |
  words | what do americans mean by [broil] | To grill.
  follow | and [cilantro] | Coriander leaves.
  remark | i wish she'd sent an english cookery book
  sums/convert | what's [three fifty fahrenheit] in [centigrade] | About 177 degrees.
  notebook/add | put [coriander] on the list then | I've put coriander on your shopping list.
- |
  facts | when was <churchill> born | In 1874.
  follow | and where | At Blenheim Palace.
  follow | his mother | Jennie Jerome, an American.
  remark | i queued four hours to file past him
  recall | what started me on churchill | You asked when he was born.
- |
  facts | who starred in true grit | Do you mean the 1969 film, or the 2010 one?
  choose | the old one of course | John Wayne.
  follow | and the girl | Kim Darby.
  remark | they had no business making it again
  reminders/cancel | cancel my [four o'clock] reminder i'm watching this | I've cancelled it.
- |
  facts | what is the speed of sound | About 767 miles an hour.
  follow | and concorde | About 1,350 miles an hour.
  remark | it used to rattle our greenhouse at eleven every morning
  facts | when did they stop flying it | In 2003.
  remark | i quite miss it
- |
  facts | when did sarvepalli ... | Sarvepalli who?
  continue | radhakrishnan become president | In 1962.
  follow | before him who | Rajendra Prasad.
  remark | he gave away the prizes at our college once
  chat/thank | thank you ji
  chat/night | now i will take rest good night
- |
  facts | is a tomato a fruit | Yes, botanically.
  follow | cucumber | Yes, that too.
  follow | rhubarb | No, that's a vegetable.
  remark | world's gone mad
  notebook/add | [custard powder] on the list please | I've put custard powder on your shopping list.
- |
  words | how do you pronounce [quinoa] | Keen-wah.
  dispute | never it doesn't look anything like that | That's how it's usually said.
  words | and what is it exactly | A small seed, cooked like rice.
  remark | it was like eating a bean bag
  clock/time | how's the time going | It's five past one.
- |
  facts | where was <ned kelly> caught | At Glenrowan, in Victoria.
  follow | and hanged | In Melbourne, in 1880.
  follow | what age | Twenty-five.
  remark | his old man was a tipperary bloke
  remark | such is life
  reminders/ask | what've i got on this arvo | The podiatrist at three.
- |
  facts | what's the biggest lake in england | Windermere.
  correct | britain i should've said | Loch Lomond, by area.
  follow | and if you count northern ireland | Lough Neagh.
  remark | it's got five letters so that'll do me
  chat/thank | champion thanks
- |
  facts | who gave the speech i have a ... | I have a what?
  continue | a dream | Martin Luther King Junior.
  follow | what date | On 28 August 1963.
  remark | i rode the bus all night from savannah to be there
  follow | how many people | About 250,000.
  remark | and every one of them in front of me
- |
  facts | {we're having a bit of a disagreement here me and our sheila} is <timbuktu> a real place | Yes, it's a town in Mali.
  remark | there you are sheila
  follow | and where's that when it's at home | In West Africa.
  follow | what about shangri la | That one's made up.
  remark | one all then
- |
  broadcast | and it was here in this modest cottage that the young poet first put pen to paper
  facts | {they've not said his dates} when was <john clare> born | In 1793.
  follow | which village | Helpston.
  remark | he ended in the asylum at northampton where my aunt was a cook
  follow | died when | In 1864.
  clock/time | what do you make the time | It's twenty to nine.
- |
  facts | who wrote the prime of miss ... | The prime of Miss who?
  continue | jean brodie | Muriel Spark.
  remark | she was a gillespie's girl
  follow | and who was in the picture | Maggie Smith.
  chat/thank | that's grand thank you
  reminders/alarm | get me up at seven the morn | I've set an alarm for 7 tomorrow morning.
- |
  words | what's the meaning of [moot] | Open to debate.
  follow | and in america | There it often means no longer relevant.
  remark | that explains a very odd conversation with my son in law
  words | can one use it as a verb | Yes, to moot an idea is to raise it.
  chat/thank | most helpful
- |
  facts | how many moons does saturn ... | What about Saturn's moons?
  continue | have altogether | Well over a hundred.
  follow | the biggest | Titan.
  follow | bigger than ours | Yes, about half as wide again.
  remark | seems greedy
  chat/night | lights out for me then
- |
  facts | where was <mother teresa> born | In Skopje.
  follow | which country is that coming in | North Macedonia.
  dispute | but we always read she was albanian | Her family was Albanian.
  remark | she was so tiny i saw her once at howrah
  notebook/recall | when is [my daughter] phoning | Anjali phones on Sundays.
- |
  facts | who shot jesse james | Robert Ford.
  follow | where at | In Saint Joseph, Missouri.
  follow | what about his brother | Frank James died of old age, in 1915.
  remark | granddad claimed he sold him a mule
  sums/times | what's [twelve] bales at [seven dollars] | That's 84 dollars.
- |
  facts | what's the capital of slovakia | Bratislava.
  correct | no it's the other one slovenia where the cleaner's from | Ljubljana.
  words | how on earth is that spelt | L, J, U, B, L, J, A, N, A.
  repeat | once more | L, J, U, B, L, J, A, N, A.
  remark | i'll just put dear maja
- |
  facts | {i i saw a bit of it at the d day centre} who who was in b brief encounter | Celia Johnson and Trevor Howard.
  follow | wh which station | Carnforth, in Lancashire.
  follow | and the m music | Rachmaninov's second piano concerto.
  remark | i c cried in front of everyone
  reminders/ask | when's d day centre next | On Thursday at ten.
- |
  facts | how old is <stonehenge> | About 4,500 years.
  follow | older than the pyramids | About the same age as the Great Pyramid.
  follow | and newgrange | About 5,200 years.
  remark | and ours has a roof on it
  chat/thank | good man yourself
- |
  words | is [data] singular or plural | It's used both ways.
  follow | and [criteria] | Plural. The singular is criterion.
  remark | i marked essays for thirty eight years and never won that one
  words | what's the singular of [dice] | Die.
  notebook/add | i want [red ink] on the list | I've put red ink on your shopping list.
- |
  facts | what's the population of kingston | Do you mean Kingston in Jamaica, or Kingston upon Thames?
  choose | jamaica man what you think | About 660,000.
  follow | and montego bay | About 110,000.
  remark | it was a little fishing place when i leave
  clock/age | i come over in [nineteen sixty one] how much years that make | That's 66 years.
- |
  facts | who came up with the theory of ... | The theory of what?
  continue | continental drift | Alfred Wegener.
  follow | nationality | German.
  facts | did anybody believe him | Very few did, until the 1960s.
  remark | you've only to look at the map
- |
  facts | {oh this is the one with the lady who digs up the car park} when did <richard the third> die | In 1485.
  follow | which battle | Bosworth Field.
  follow | and who got in after | Henry the Seventh.
  remark | five hundred years and no ticket
  reminders/set | at half nine tell me to [put the bins out] | I'll remind you at 9:30 tonight.
- |
  facts | kangaroo baby how big | About two centimetres at birth.
  follow | in pouch how long | About eight months.
  remark | jellybean
  follow | koala | About six months.
  chat/thank | ta
- |
  facts | who wrote to kill a ... | To kill a what?
  continue | mockingbird | Harper Lee.
  remark | she was an alabama girl
  follow | what town | Monroeville.
  facts | did she write anything else | Go Set a Watchman came out in 2015.
  notebook/keep | make a note [ask the library for go set a watchman] | I'll remember that.
- |
  words | what's [nesh] mean {the new doctor looked at me gone out} | Feeling the cold easily.
  words | is it in the dictionary then | Yes, as a dialect word.
  follow | what about [ginnel] | A narrow passage between houses.
  remark | so i do speak english
  chat/cannot_devices | turn the heating up a notch duck | I can't work the heating.
- |
  facts | when did the first world war end | On 11 November 1918.
  correct | the second i meant the second | In 1945.
  follow | in europe | On 8 May.
  follow | and japan | Japan surrendered on 15 August.
  remark | dad didn't get home till the following easter
  chat/low | he was a stranger to me really
- |
  facts | where is <andorra> | In the Pyrenees.
  follow | does it belong to france or to spain | Neither. It's independent.
  follow | how big | About 180 square miles.
  follow | is that smaller than the isle of man | Yes, a little.
  remark | we bought a lot of cheap brandy there
- |
  facts | who was the captain of the ... | The captain of what?
  wait | wait till i get my other glasses | All right.
  continue | the bounty | William Bligh.
  follow | and the mutineer | Fletcher Christian.
  remark | cockermouth lad he was
  sums/sum | what's [fifteen percent] of [forty] | That's 6.
- |
  facts | {my neighbour is telling some nonsense that it was a britisher} who discovered zero | Its rules were first set out by Brahmagupta, in India.
  follow | which century | The seventh.
  remark | i will inform him on the morning walk
  reminders/alarm | put alarm for five thirty | Do you mean in the morning, or the evening?
  choose | morning obviously | I've set an alarm for 5:30 tomorrow morning.
- |
  facts | what's the deepest part of the ocean | The Challenger Deep, in the Mariana Trench.
  follow | how deep | Nearly 11,000 metres.
  follow | in miles | About 6.8 miles.
  facts | has anyone been down there | Yes, first in 1960.
  remark | i don't even like the deep end
  chat/night | sweet dreams to you if you have them
- |
  words | how's [broccoli] spelled | B, R, O, C, C, O, L, I.
  follow | and [zucchini] | Z, U, C, C, H, I, N, I.
  words | is that the same as a courgette | Yes, it's the same vegetable.
  notebook/add | oh just put [broccoli] and [zucchini] on the list yourself | I've put broccoli and zucchini on your shopping list.
  chat/thank | thanks sweetie
- |
  facts | who composed the blue danube | Johann Strauss the younger.
  follow | and his father | He wrote the Radetzky March.
  remark | that's the one they all clap to
  facts | is the river actually blue | Not usually. It's more grey-green.
  remark | no it wasn't when we went
- |
  facts | tell me about saint john | Do you mean the apostle, or the city in Canada?
  refuse | neither of those | I'm sorry, I don't know that one.
  facts | when was the saint john ambulance started | In 1877.
  remark | i did twenty years with them at the football
  clock/year | what year are we in now | It's 2027.
- |
  facts | how long did the siege of ... | The siege of where?
  continue | leningrad go on for | Nearly 900 days.
  follow | what's it called these days | Saint Petersburg.
  remark | and i moan when the milkman's late
  notebook/lacking | we've no [milk] come to think of it | Shall I put milk on your shopping list?
  agree | yes you'd better | I've put milk on your shopping list.
- |
  facts | where did <seamus heaney> grow up | Near Castledawson, in County Derry.
  remark | my cousin sat behind him at saint columb's
  follow | buried where | In Bellaghy.
  follow | and yeats | At Drumcliff, in County Sligo.
  remark | if it's him at all that's in it
  chat/night | that'll do for tonight
- |
  facts | {we've got trivia at the bowlo tonight and i'm on geography} what's the capital of mongolia | Ulaanbaatar.
  follow | kazakhstan | Astana.
  follow | nepal | Kathmandu.
  remark | i'll have forgotten the lot by the raffle
  reminders/set | give us a yell at five thirty to [get changed] | I'll remind you at 5:30 this afternoon.
- |
  words | what does the expression [hoist with his own petard] mean | Caught by his own scheme.
  follow | and a [petard] is | A small bomb.
  remark | i'd always pictured a sort of flagpole
  facts | is that shakespeare | Yes, it's from Hamlet.
  chat/thank | well one lives and learns thank you
- |
  facts | who was <jackie kennedy's> second husband | Aristotle Onassis.
  follow | from where | He was Greek, born in Smyrna.
  remark | she could have done better
  follow | and her sister | Lee Radziwill.
  clock/check | is this the weekend | No, it's Tuesday.
- |
  facts | what's the the the n name of the s sea between italy and ... | Between Italy and where?
  continue | c croatia | The Adriatic.
  follow | and the other s side | The Tyrrhenian Sea.
  remark | that w won't fit
  cancel | l leave it | All right.
- |
  facts | when did the <mary rose> sink | In 1545.
  follow | and raised | In 1982.
  remark | we had the telly wheeled into the staff room
  follow | whose ship | Henry the Eighth's.
  notebook/check | did i put [tea bags] down | Yes, tea bags are on your list.
- |
  facts | who is the author of the god of ... | The god of what?
  continue | small things | Arundhati Roy.
  follow | set where | In Kerala.
  remark | my wife's side is from kottayam only
  facts | it got some prize no | Yes, the Booker, in 1997.
  chat/thank | fine fine thank you
- |
  facts | how fast can a cheetah run | About 60 to 70 miles an hour.
  follow | and a greyhound | About 45 miles an hour.
  remark | not the ones i backed
  follow | what about a man | Usain Bolt reached nearly 28 miles an hour.
  sums/minus | i went in with [thirty quid] and come out with [six] what did i lose | That's 24 pounds.
- |
  facts | who played doctor who first | William Hartnell.
  follow | then who | Patrick Troughton.
  follow | and the one with the scarf | Tom Baker.
  remark | i knitted that scarf for our stephen it took all winter
  chat/glad | he's still got it you know
- |
  words | what's the opposite of [nocturnal] | Diurnal.
  words | never heard of it spell it | D, I, U, R, N, A, L.
  remark | i'm the first sort these days
  clock/time | what time is it anyhow | It's ten past three in the morning.
  chat/night | i'd best try and drop off again
- |
  facts | where's the <mason dixon line> | Between Pennsylvania and Maryland.
  follow | named for who | Two English surveyors.
  dispute | english you're kidding me | That's the answer I have.
  remark | don't tell anybody in richmond
  notebook/add | put [grits] on my grocery list | I've put grits on your shopping list.
- |
  facts | when did the volcano erupt in montserrat | It began in 1995.
  follow | and the one in saint vincent | Most recently in 2021.
  remark | ash reach all the way to my sister gallery in barbados
  follow | before that | In 1979.
  reminders/set | remind me sunday four o'clock to [call my sister] | I'll remind you on Sunday at 4.
- |
  facts | who was the mother of mary queen of ... | Queen of where?
  continue | scots | Mary of Guise.
  follow | french | Yes, she was French.
  follow | and the father | James the Fifth.
  remark | she slept in every castle i've ever paid to get into
- |
  facts | what's the tallest tree there is | The coast redwood.
  follow | how tall | The tallest is about 380 feet.
  follow | and an oak | Usually up to about 130 feet.
  remark | next door's leylandii can't be far off
  reminders/set | monday morning remind me to [speak to him about the hedge] | I'll remind you on Monday at 9.
- |
  facts | when was the battle of the somme | From July to November 1916.
  remark | accrington lost nearly all its lads in a morning
  follow | is that belgium or france | France.
  follow | and passchendaele | That's in Belgium.
  chat/thank | thank you i like to have it right
- |
  words | word for fear of spiders | Arachnophobia.
  follow | heights | Acrophobia.
  follow | shut in | Claustrophobia.
  remark | that one me scanner horrible
  reminders/ask | [hospital] when | On Wednesday at two.
- |
  facts | who painted the girl with the ... | The girl with the what?
  continue | pearl earring | Johannes Vermeer.
  follow | hanging where | In the Mauritshuis, in The Hague.
  facts | do they know who she was | No, nobody knows.
  remark | she's the image of the girl in the bakery
- |
  facts | how many kids did <bing crosby> have | Seven.
  follow | with the first wife | Four sons.
  remark | they say he was awful hard on those boys
  facts | where did he pass away | On a golf course near Madrid.
  remark | that's how walt wanted to go
  clock/until | how many days until thanksgiving | It's in 16 days.
- |
  facts | where is tripoli | Do you mean the one in Libya, or in Lebanon?
  choose | where the eighth army went | That's in Libya, on the Mediterranean coast.
  follow | how far from tobruk | About 630 miles in a straight line.
  remark | my father walked a fair bit of that
  chat/thank | much obliged
- |
  facts | {don't laugh but i've got to eighty four without knowing} why is the sky blue | Air scatters blue light more than red.
  follow | and red at night | Low sunlight passes through more air, so the blue is lost.
  remark | i preferred it when it was shepherds
  chat/cannot_weather | will it be dry for the washing tomorrow | I can't get the forecast.
- |
  facts | who wrote under milk ... | Under milk what?
  continue | wood | Dylan Thomas.
  facts | what's the village in it called | Llareggub.
  remark | read that backwards and you'll see why mam wouldn't have it in the house
  reminders/timer | twenty minutes for the [welsh cakes] please | I've set a timer for 20 minutes.
- |
  words | what is the meaning of [prepone] {my grandson in leeds says there is no such word} | To bring forward to an earlier time.
  words | it is in the dictionary or not | Yes, as Indian English.
  remark | so there
  reminders/change | now prepone my [walk] reminder to five | I've moved it to 5 o'clock.
  chat/thank | thank you beta
- |
  facts | when did <captain cook> get to botany bay | In April 1770.
  follow | and the first fleet | In January 1788.
  remark | one of mine came on the second for pinching a ham
  follow | how long was the trip | About eight months.
  remark | hope it was a good ham
- |
  facts | who was henry the eighth's third wife | Jane Seymour.
  follow | fourth | Anne of Cleves.
  follow | and the one that outlived him | Catherine Parr.
  remark | she deserved a medal
  notebook/notes | what notes have i got | The boiler man comes on Tuesday.
- |
  facts | what's the freezing point of ... | Of what?
  continue | sea water | About minus 2 degrees Celsius.
  follow | in fahrenheit | About 28 degrees.
  remark | it froze at herne bay in sixty three we walked on it
  clock/season | are we in winter yet officially | No, it's autumn.
- |
  facts | who who sang m moon river in the f film | Audrey Hepburn.
  follow | b born where | In Brussels.
  remark | i th thought she was english
  follow | and k katharine hepburn | In Hartford, Connecticut.
  follow | any r relation | No, they weren't related.
  chat/night | g goodnight then
- |
  facts | how many islands are in the bahamas | About 700.
  follow | how many with people on them | About thirty.
  remark | i could take one of the spare ones
  follow | and the grenadines | About thirty-two islands, and many cays.
  sums/convert | how much is [ninety fahrenheit] in [celsius] | About 32 degrees.
- |
  facts | what year was the <easter rising> | 1916.
  follow | how long did it last | Six days.
  facts | who read out the proclamation | Patrick Pearse.
  remark | his father was a birmingham man would you believe
  remark | if everyone who said they were in the gpo was in it they'd have won
  notebook/add | put down [rashers] and [a sliced pan] | I've put rashers and a sliced pan on your shopping list.
- |
  words | how do you spell [principal] | P, R, I, N, C, I, P, A, L.
  correct | not the school kind the kind you stand on | P, R, I, N, C, I, P, L, E.
  words | which one is it for money in the bank | Principal, ending in A, L.
  remark | i'm writing the editor and i want it perfect
  chat/thank | thanks a million
- |
  facts | who discovered <pluto> | Clyde Tombaugh.
  follow | what year | 1930.
  facts | why isn't it a planet any more | It hasn't cleared its orbit of other objects.
  remark | nor have i cleared the spare room
  reminders/set | saturday at ten remind me to [start on the spare room] | I'll remind you on Saturday at 10.
- |
  facts | when was the importance of being ... | The importance of being what?
  continue | earnest first put on | In February 1895.
  follow | at which theatre | The St James's, in London.
  remark | i gave my lady bracknell at cheltenham in nineteen seventy
  chat/praise | you do know your stuff
- |
  facts | where do <swallows> go in the winter | British swallows go to southern Africa.
  follow | how far's that | About 6,000 miles.
  follow | and cuckoos | To central Africa.
  remark | same pair's been in our wash house nine year
  clock/date | what date are we on | It's Friday 16 April.
- |
  facts | who invented the telephone | Alexander Graham Bell.
  correct | television i said or i meant to | John Logie Baird.
  remark | both scots you'll notice
  follow | and the radio | Guglielmo Marconi is usually credited.
  remark | well we cannae do everything
- |
  facts | {this antiques man says it's from there and worth four hundred pound} where's <meissen> | Near Dresden, in Germany.
  facts | what's their mark look like | Two crossed swords.
  wait | hang about i'm turning mine over | All right.
  remark | made in taiwan
  chat/thank | oh well thanks anyway
- |
  facts | how long is the appalachian ... | The Appalachian what?
  continue | trail | About 2,200 miles.
  follow | starting where | At Springer Mountain, Georgia.
  follow | and ending | At Katahdin, in Maine.
  remark | my granddaughter's out there with nothing but a hammock
  chat/uneasy | i lie awake thinking about bears
- |
  words | what's a group of [crows] called | A murder.
  follow | owls | A parliament.
  follow | and goldfinches | A charm.
  remark | oh that's pretty i had six on the feeder
  notebook/add | [niger seed] for the list | I've put niger seed on your shopping list.
- |
  facts | who was the first indian to win an individual olympic gold | Abhinav Bindra.
  follow | in which sport | Shooting.
  follow | and that javelin boy | Neeraj Chopra won gold in Tokyo.
  remark | in our time it was hockey and only hockey
  clock/elsewhere | what time will it be in toronto now | It's 8 in the morning in Toronto.
- |
  facts | how old is the moon | About four and a half billion years.
  repeat | how many did you say | About four and a half billion years.
  follow | million or billion | Billion.
  remark | she's wearing well
  chat/night | i'll leave the curtain open goodnight
- |
  facts | {i was dusting the bookcase and one fell open at her photograph and i thought well i know nothing about you} when did <beatrix potter> die | In December 1943.
  chat/thank | oh thank you
  follow | oh and whereabouts | At Near Sawrey, in the Lake District.
  remark | and a sheep farmer too by the end
  sums/plus | what's [six pounds twenty] and [three ninety five] together | That's 10 pounds 15.
- |
  facts | could you tell me who it was that wrote ... | That wrote what?
  continue | the decline and fall of the roman empire | Edward Gibbon.
  follow | in how many volumes | Six.
  remark | four of them are holding up my bed
  clock/date | remind me of today's date would you | It's Wednesday 22 September.
- |
  facts | what river runs through budapest | The Danube.
  correct | not budapest bucharest that's where the lad who does my feet comes from | The Dâmbovița.
  follow | and that's hungary or romania | Romania.
  remark | a very gentle lad he is
  reminders/ask | when's he due again the [foot man] | On the 18th, at ten.
- |
  facts | where was <johnny cash> born | In Kingsland, Arkansas.
  remark | he was a cotton farmer's boy
  follow | how about june | June Carter was born in Maces Spring, Virginia.
  follow | who went first | She did, in May 2003.
  remark | and him four months behind her
  chat/low | i always thought i'd follow earl quicker than this
- |
  words | {it says on the packet} may cause [somnolence] what's that in english | Sleepiness.
  remark | why can't they just put that
  follow | and [pruritus] | Itching.
  words | is that one t or two | One. P, R, U, R, I, T, U, S.
  reminders/set | ten o'clock tonight tell me to [take the new tablet] | I'll remind you at 10 tonight.
- |
  facts | i wanted to know the height of the ... | The height of what?
  continue | the leaning tower of pisa | About 56 metres.
  follow | leaning by how much | About four degrees.
  follow | is that much | It puts the top about four metres out.
  remark | about the same as our shed
  chat/bye | ta ra for now
- |
  facts | who was <michael collins> engaged to | Kitty Kiernan.
  remark | a granard woman
  facts | did she marry after | Yes, she married Felix Cronin.
  follow | and buried where | In Glasnevin, near Collins.
  remark | ah isn't that sad
  clock/time | is it near the angelus what time is it | It's ten to six.
- |
  facts | when was washington founded | Do you mean the city, or the state?
  choose | d c | In 1790.
  follow | laid out by who | Pierre L'Enfant.
  remark | that's why you can't find anything
  notebook/keep | remember that [the bus trip leaves from the church lot] | I'll remember that.
- |
  facts | wh what do p pandas eat | Almost nothing but bamboo.
  follow | how m much | Up to about 38 kilos a day.
  follow | is that is that a l lot | Yes, about a third of their weight.
  remark | and i g get told off for t two biscuits
  notebook/add | p put [ginger nuts] on | I've put ginger nuts on your shopping list.
- |
  facts | {it's a quarter of an hour till the answers come on and i want to beat them} what's the largest desert in the world | Antarctica, or the Sahara among hot deserts.
  dispute | antarctica's not a desert don't be so soft | It counts as one because so little falls there.
  source | who told you that | It's from Wikipedia.
  remark | well i'm putting sahara
  reminders/timer | time me a quarter of an hour | I've set a timer for 15 minutes.
- |
  facts | lata mangeshkar was born in which ... | In which what?
  continue | which city | In Indore.
  follow | and her sister | Asha Bhosle was born in Sangli.
  remark | my husband was for asha and i was for lata forty years we fought
  chat/cannot_music | play one song of hers | I can't play music.
  chat/thank | never mind thank you anyway
- |
  facts | what's the biggest rock in australia | Mount Augustus is often said to be.
  dispute | nah it's ayers rock everyone knows that | Uluru is the best known, but Mount Augustus is larger.
  follow | where's that then | In Western Australia.
  remark | never heard of it and i've been round twice in the van
  clock/until | how long till easter | It's in 31 days.
- |
  words | is [alright] one word or two | All right is the usual spelling, as two words.
  follow | and [a lot] | Two words.
  follow | what about [thank you] | Two words as well.
  chat/thank | well thank you in two words
  notebook/add | i'm out of [notelets] put them on | I've put notelets on your shopping list.
- |
  facts | who was the lady from jamaica that nurse in the crimea | Mary Seacole.
  follow | born which part | In Kingston.
  facts | she have a statue anywhere | Yes, at St Thomas' Hospital in London.
  remark | thirty two years i nurse in that same hospital
  chat/glad | it make me proud you know
- |
  facts | lighthouse girl rowed | Grace Darling.
  follow | year | 1838.
  follow | saved how many | Nine.
  remark | brave little boat
  chat/thank | good thanks
  clock/part | morning or afternoon | It's the afternoon.
- |
  facts | what's the name of the longest ... | The longest what?
  continue | bone in the body | The femur, in the thigh.
  remark | that's the one i broke
  follow | smallest | The stapes, in the ear.
  remark | that one's not up to much either
- |
  facts | when was <agatha christie> born | In 1890.
  follow | down torquay way was it | Yes, in Torquay.
  follow | what about the second husband | Max Mallowan was born in 1904.
  remark | a good bit younger then
  remark | and he dug things up
  chat/night | i'll take her up to bed with me night night
- |
  facts | how high is mount washington | 6,288 feet.
  correct | sorry mount whitney the one out by my son | 14,505 feet.
  follow | is that the highest we've got | No, Denali in Alaska is higher.
  remark | he wants to take me up it in his dreams
  sums/convert | how many [miles] is [fourteen thousand five hundred feet] | About 2.7 miles.
- |
  remark | our postman's just back from <madeira>
  facts | who does that belong to | Portugal.
  follow | nearer africa or europe | Nearer Africa.
  facts | is that where the cake's from | No, the cake is English, named after the wine.
  remark | well i've been lied to
  notebook/add | put a [madeira cake] on anyway | I've put a madeira cake on your shopping list.
- |
  facts | who wrote the lion the witch ... | The lion, the witch and what?
  continue | and the wardrobe | C. S. Lewis.
  remark | east belfast man
  follow | what's the c s for | Clive Staples.
  remark | no wonder he kept it quiet
  clock/check | is the day friday | Yes, it's Friday.
- |
  words | what does [sanguine] mean | Hopeful, or optimistic.
  dispute | i'd have sworn it meant bloodthirsty | That's sanguinary.
  remark | then i have been insulting the archdeacon quite ineffectively
  words | give me a synonym for [pompous] | Self-important.
  chat/thank | that will do nicely thank you
- |
  facts | when did <bobby moore> die | In 1993.
  follow | how old would he have been | He was 51.
  remark | barking boy
  remark | never seen him dirty his shorts
  follow | and alf ramsey | In 1999.
  reminders/set | give us a shout at five to three for [the football] | I'll remind you at 2:55.
- |
  facts | what's the official language of ... | Of where?
  chat/muddled | oh dear where was it she said she's from
  continue | eritrea that's it | Tigrinya is the most widely spoken.
  words | how is that written | T, I, G, R, I, N, Y, A.
  notebook/keep | keep a note that [selam speaks tigrinya] | I'll remember that.
- |
  facts | who won the civil war | Do you mean the English, the American, or the Spanish?
  choose | the last one you said | The Nationalists, under Franco.
  follow | in what year | 1939.
  remark | my uncle went out from maerdy with the miners and never came back
  chat/night | well there we are good night bach
- |
  facts | {so i'm at the deli and the guy says it's not even italian} where does pastrami come from | From Romania.
  follow | and bagels | From the Jews of Poland.
  remark | that i knew
  remark | and not one decent one in all of florida
  notebook/add | put down [rye bread] and [mustard] | I've put rye bread and mustard on your shopping list.
- |
  facts | how many k keys on a p piano | Eighty-eight.
  follow | b black ones | Thirty-six.
  sums/minus | so [eighty eight] t take [thirty six] | That's 52.
  remark | i n never stammer when i s sing
  chat/thank | ch cheers
- |
  facts | when was the snowy mountains ... | The Snowy Mountains what?
  continue | hydro electric scheme finished | In 1974.
  follow | and started | In 1949.
  follow | how many blokes worked on it | Over 100,000 people.
  remark | and i married the only one who couldn't change a washer
- |
  words | what is the plural of [mother in law] | Mothers-in-law.
  remark | god forbid there should be a plural
  follow | and [spoonful] | Spoonfuls.
  words | hyphens are required in the first one | Yes, it has two hyphens.
  reminders/timer | keep a timer of three minutes for the [tea] | I've set a timer for 3 minutes.
- |
  facts | what killed the dinosaurs {the little lad's asked and i said i'd find out} | Most likely an asteroid.
  follow | how long ago | About 66 million years ago.
  follow | landing where | In what is now Mexico.
  remark | he asked if i remembered it
  notebook/keep | write down [asteroid mexico sixty six million years] | I'll remember that.
- |
  facts | who wrote <auld lang syne> | Robert Burns, from an older song.
  words | and what do the words actually mean | Old long since, or times gone by.
  remark | the english aye get the hands wrong
  facts | how old was he when he died | He was 37.
  follow | and how many weans | Twelve.
  remark | nae wonder
- |
  facts | what's the capital of nigeria | Abuja.
  follow | not lagos | Lagos was the capital until 1991.
  remark | my atlas is older than that
  follow | and burma what's theirs now | Naypyidaw.
  remark | i give up
  clock/time | what's the time please | It's a quarter to five.
- |
  facts | i was wondering about the population of ... | Of where?
  continue | the isle of wight | About 140,000.
  follow | more than jersey | Yes, Jersey has about 100,000.
  remark | all retired i shouldn't wonder
  chat/cannot_local | what time's the next ferry from lymington | I can't look up timetables.
- |
  facts | who was <sojourner truth> | A campaigner against slavery and for women's rights.
  follow | born where | In Ulster County, New York.
  remark | i'd have said the south
  more | what else can you tell me about her | Her first language was Dutch.
  remark | well i'll be
  chat/thank | thank you baby
- |
  facts | where's the tomb of napoleon | At Les Invalides, in Paris.
  follow | and josephine's | At Rueil-Malmaison.
  facts | was he really as short as they say | No, he was about average for the time.
  remark | my first husband was and he had the same temper
  reminders/snooze | oh that reminder just now tell me again in ten minutes | I'll remind you in 10 minutes.
- |
  words | what they mean by [ambulatory] on this paper | Able to walk about.
  remark | well i could have tell them that
  follow | and [nil by mouth] | Nothing to eat or drink.
  reminders/set | thursday night remind me [no food after twelve] | At what time?
  continue | make it nine | I'll remind you on Thursday at 9 at night.
- |
  facts | who did the music for lawrence of ... | Lawrence of where?
  continue | arabia | Maurice Jarre.
  follow | and doctor zhivago | Also Maurice Jarre.
  remark | i had a musical box that played that
  remark | and a fur hat like julie christie
  chat/night | i'll be humming it all night now goodnight
- |
  facts | how long do bees live | A summer worker lives about six weeks.
  follow | the queen though | Two to five years.
  follow | what about the males | About two months.
  remark | and not a stroke of work in all that time
  notebook/check | is [honey] on the list | No, it isn't on the list.
- |
  facts | when did the <flying scotsman> do a hundred miles an hour | In 1934.
  follow | and mallard's record | 126 miles an hour, in 1938.
  remark | both doncaster built
  follow | designed by | Nigel Gresley.
  remark | my father shook his hand
  sums/convert | what's [a hundred and twenty six miles] in [kilometres] | About 203 kilometres.
- |
  facts | where was the treaty of waitangi signed | At Waitangi, in the Bay of Islands.
  follow | north island or south | The North Island.
  follow | and the year | 1840.
  remark | we went over for our ruby wedding
  chat/thank | thanks darl
- |
  facts | who was prime minister in nineteen seventy | Harold Wilson, then Edward Heath from June.
  correct | i mean in canada we were in winnipeg then | Pierre Trudeau.
  follow | and his wife | He married Margaret Sinclair in 1971.
  remark | she was a caution
  clock/age | if i was born in [nineteen forty one] what am i now | You're 85 or 86.
- |
  facts | {i'm no good at these science ones but there's a book token in it} what gas do plants take in | Carbon dioxide.
  follow | and give out | Oxygen.
  words | what's the long word for that | Photosynthesis.
  words | go through it letter by letter | P, H, O, T, O, S, Y, N, T, H, E, S, I, S.
  slower | steady on slower than that | P, H, O, T, O, S, Y, N, T, H, E, S, I, S.
  chat/thank | got it thanks ever so
- |
  facts | pope polish name | John Paul the Second.
  follow | before pope name | Karol Wojtyła.
  follow | died | In 2005.
  remark | saw him knock rain
  chat/night | night night now
- |
  facts | what's the oldest university in ... | In where?
  continue | in the united states | Harvard, founded in 1636.
  follow | and in the world | Bologna is usually named, from 1088.
  remark | i did two semesters at kent state
  reminders/ask | do i have anything friday | The dentist at two.
- |
  facts | who was <subhas chandra bose> | A nationalist who led the Indian National Army.
  follow | born in calcutta | No, in Cuttack.
  facts | how did he die | After a plane crash in Taiwan, in 1945.
  dispute | my father never accepted that story | Some people still doubt it.
  remark | he kept a chair for him till the end
- |
  words | what's a [tarn] | A small mountain lake.
  follow | and a [fell] | A hill, or high moor.
  words | are they viking words | Yes, both come from Old Norse.
  remark | that accounts for my brother in law
  clock/until | how many days to the bank holiday | It's in 10 days.
- |
  facts | how many presidents were assassinated | Four.
  follow | which ones | Lincoln, Garfield, McKinley and Kennedy.
  follow | the third one where | In Buffalo, New York.
  remark | everybody forgets garfield
  chat/cannot_news | is there anything in the news tonight | I can't get the news.
- |
  facts | who wrote tess of the ... | Tess of the what?
  continue | d'urbervilles {i never know how to say it} | Thomas Hardy.
  facts | is it true about his heart | Yes, it's buried at Stinsford, apart from his ashes.
  remark | they do say the cat had it
  follow | and the rest of him | In Westminster Abbey.
  notebook/add | that reminds me [cat litter] | I've put cat litter on your shopping list.
- |
  facts | {my niece is after getting a job out there and her mother's in bits} how far is <vancouver> from dublin | About 4,450 miles.
  follow | how long flying | About nine and a half hours.
  follow | is that further than boston | Yes, Boston is about 3,000 miles.
  remark | sure it's only down the road
  clock/elsewhere | what time would she have there now | It's 7 in the morning in Vancouver.
- |
  facts | what's the m melting point of g gold | 1,064 degrees Celsius.
  follow | s silver | 962 degrees.
  remark | i w was forty years in the j jewellery quarter
  remark | just t testing you
  chat/praise | you'll d do
- |
  facts | who played the lead in the sound of music | Julie Andrews.
  follow | opposite who | Christopher Plummer.
  follow | english was he | No, he was Canadian.
  remark | i saw it eleven times at the gaumont
  facts | were they a real family | Yes, the von Trapps were real.
  chat/thank | oh i am glad thank you
- |
  facts | where's cambridge | Do you mean the one in England, or the one in Massachusetts?
  choose | the one with m i t in it | It's across the Charles River from Boston.
  remark | my grandson got in and nobody can understand a word he says
  words | what's [robotics] exactly | The study and making of robots.
  chat/glad | i'm just as proud as i can be
- |
  facts | what year did darwin publish on the origin of ... | The origin of what?
  continue | species | In 1859.
  follow | and his ship was called | The Beagle.
  remark | shrewsbury born and bred
  follow | what about his wife | Emma Wedgwood was his cousin.
  remark | so they'd never want for plates
- |
  words | do you say [a] hotel or [an] hotel | A hotel is usual now.
  follow | and with historic | Both are used.
  remark | mother would have died sooner than say a hotel
  words | is [serviette] considered common | Some people prefer napkin, but both are correct.
  notebook/add | add [paper napkins] please | I've put paper napkins on your shopping list.
- |
  facts | who take the most wickets for west indies | Courtney Walsh, with 519 in Tests.
  follow | and ambrose | 405.
  sums/plus | so [five nineteen] and [four o five] make what | That's 924.
  remark | and now we can't bowl out a school team
  chat/night | let me go and sleep yes
- |
  facts | what's the capital of tasmania | Hobart.
  chat/thank | thanks love
  follow | actually while i've got you the northern territory | Darwin.
  remark | too hot for man or beast
  reminders/set | remind me to [water the tomatoes] at six | I'll remind you at 6 this evening.
- |
  facts | {they've got her on the front of the radio times done up like a dog's dinner} how old was <cleopatra> when she died | She was 39.
  follow | egyptian or greek | Her family was Macedonian Greek.
  facts | was it really a snake | That's the story, but nobody is sure.
  remark | and all that ass's milk going to waste
  notebook/read | what have i got on the list so far | Eggs, soap and bin bags.
- |
  facts | how wide is the grand ... | The grand what?
  continue | canyon at the widest part | About 18 miles.
  follow | deep | A little over a mile.
  remark | harold stayed in the car
  follow | what river's that at the bottom | The Colorado.
  chat/bye | okay i'm off to bridge see you later
- |
  facts | when did the tay bridge fall down | In December 1879.
  remark | you can still see the stumps
  facts | who wrote that terrible poem about it | William McGonagall.
  follow | a dundee man | He lived in Dundee, but was probably born in Edinburgh.
  remark | they can have him
  clock/time | whit time is it | It's half past eight.
- |
  words | what does [lugubrious] mean | Looking or sounding gloomy.
  remark | that's the dog to a tee
  words | how many letters is it | Ten.
  follow | and [doleful] | Seven.
  chat/thank | doleful it is thank you
- |
  facts | which king abdicated | Edward the Eighth.
  follow | for whom | Wallis Simpson.
  remark | she was from baltimore
  remark | my nan wouldn't have her name spoken
  follow | and they lived where after | Mostly in Paris.
  reminders/had | have i had my [teatime tablets] | You said you took them at 5.
- |
  facts | what is the distance from chennai to ... | From Chennai to where?
  continue | thiruvananthapuram | About 750 kilometres by road.
  correct | no no sorry tiruchirappalli the wedding is there | About 330 kilometres.
  remark | then we can go by car itself
  sums/share | [nine thousand rupees] for the taxi among [four] families | That's 2,250 rupees each.
- |
  facts | are bats blind | No, they can all see.
  follow | and moles | They have tiny eyes, and see poorly.
  remark | he finds my lawn all right
  words | what's the proper word for a mole's [nest] | A fortress.
  chat/cannot_advise | should i get a man in to see to him | I can't advise on that.
- |
  facts | who's the fella that sculpted the ... | That sculpted what?
  continue | the angel of the north | Antony Gormley.
  follow | how tall is she | 20 metres.
  follow | and across the wings | 54 metres.
  remark | we all hated it and now we'd fight you for it
  chat/night | gannin to bed now pet
- |
  facts | when did <rosa parks> refuse to give up her seat | On 1 December 1955.
  follow | birmingham or montgomery | Montgomery.
  remark | she was a seamstress like my mother
  follow | and the boycott went how long | 381 days.
  remark | that's a lot of shoe leather
  clock/date | what's today's date | It's Thursday 4 February.
- |
  facts | what's paella made of | Rice, saffron, and meat or seafood.
  follow | spanish or italian | Spanish, from Valencia.
  words | do you say the l's | In Spanish it's said pie-ay-a.
  remark | i'll just point at the menu
  reminders/set | remind me friday at five to [book the taxi] | I'll remind you on Friday at 5.
- |
  broadcast | your starter for ten which russian composer was also a professor of chemistry
  facts | {go on you have a go} which russian composer was a chemist | Alexander Borodin.
  remark | and the boy from durham got it too
  follow | best known for | The opera Prince Igor.
  remark | that's where stranger in paradise comes from
  clock/time | what time is it now then | It's ten to nine.
- |
  facts | when did hans christian ... | Hans Christian who?
  continue | andersen write the ugly duckling | In 1843.
  follow | danish or dutch | Danish.
  remark | i always see him as danny kaye
  notebook/add | put [colouring books] down for the twins | I've put colouring books on your shopping list.
- |
  facts | what's the main town on jersey | Saint Helier.
  correct | guernsey rather that's where we had our honeymoon | Saint Peter Port.
  remark | it rained for the whole fortnight
  facts | which french writer lived there | Victor Hugo.
  follow | for how long | About fifteen years.
  chat/thank | thank you you've brought it all back
- |
  words | what's [hubris] {the fellow in the paper uses it every week} | Excessive pride.
  words | greek or latin is that | Greek.
  follow | and [nemesis] | A downfall, or the one who brings it.
  remark | he's due one
  reminders/set | remind me at eleven to [cancel the paper] | I'll remind you at 11.
- |
  facts | how many people fit in the <m c g> | About 100,000.
  follow | and lord's | About 31,000.
  follow | is that it | Yes, it's much smaller.
  remark | you'd get more than that at a country race day
  clock/until | how many sleeps till boxing day | It's in 14 days.
- |
  facts | who w was the the f first man up everest | Edmund Hillary, with Tenzing Norgay.
  follow | and the f first woman | Junko Tabei, in 1975.
  follow | f from where | Japan.
  remark | it t takes me all m my time on the stairs
  chat/night | g going up them now n night
- |
  facts | {we drove through it in sixty eight with four kids and no air conditioning} how hot does <death valley> get | The record is 134 degrees Fahrenheit.
  follow | is that nevada or california | Mostly California.
  remark | the crayons melted into the back seat
  sums/convert | what's [a hundred thirty four fahrenheit] in [celsius] | About 57 degrees.
- |
  facts | who wrote the playboy of the ... | The playboy of the what?
  continue | western world | J. M. Synge.
  facts | was there a riot over it | Yes, at the Abbey Theatre in 1907.
  follow | over what | It was thought indecent, and an insult to Ireland.
  remark | all for a woman's shift
  reminders/alarm | call me at eight in the morning for mass | I've set an alarm for 8 tomorrow morning.
- |
  facts | where do the bananas in our shops come from | Mostly from Latin America and the Caribbean.
  follow | and pineapples | Mostly Costa Rica.
  remark | i was nine before i saw a banana
  remark | ate it with the skin on
  notebook/add | we'll have [four bananas] on the list | I've put four bananas on your shopping list.
- |
  facts | when was the emergency | Do you mean the one in India, or the one in Malaya?
  choose | indira gandhi's one | From 1975 to 1977.
  remark | the trains were on time that much i will say
  follow | who came after | Morarji Desai.
  facts | he lived to what age | Ninety-nine.
  chat/thank | achha thank you
- |
  words | spell [rhododendron] for me would you | R, H, O, D, O, D, E, N, D, R, O, N.
  follow | now [fuchsia] | F, U, C, H, S, I, A.
  dispute | that looks all wrong written down | That's the spelling I have.
  words | why's it spelt so funny | It's named after a botanist, Leonhart Fuchs.
  remark | next year i'm only growing peas
- |
  facts | steel pan from where | Trinidad and Tobago.
  follow | and reggae | Jamaica.
  follow | calypso | Trinidad and Tobago as well.
  remark | two to one
  reminders/timer | forty minutes for the [peas] | I've set a timer for 40 minutes.
- |
  facts | what was the name of the ship that brought ... | That brought whom?
  continue | the pilgrim fathers over | The Mayflower.
  follow | how many aboard | 102 passengers.
  remark | and every snob in connecticut had a grandfather on it
  follow | sailing from where | Plymouth, in England.
  chat/thank | thank you ma'am
- |
  facts | when did <gracie fields> die | In 1979.
  follow | and was that in rochdale | No, on Capri.
  remark | born over a chip shop
  remark | and finished up with a swimming pool
  sums/times | what's [three] lots of fish and chips at [eight pound fifty] | That's 25 pounds 50.
- |
  facts | how does a <camel> manage without water | It loses very little, and can drink a great deal at once.
  follow | so it's not in the hump | No, the hump holds fat.
  remark | same as mine
  follow | one hump is which | The dromedary.
  reminders/set | every two hours tell me to [have a drink of water] | I'll remind you every 2 hours.
- |
  facts | who was the architect of saint paul's | Christopher Wren.
  follow | finished when | In 1710.
  follow | and the one in rome saint peter's | Several, including Bramante and Michelangelo.
  remark | my father was a fire watcher on that roof
  chat/night | i believe i shall turn in
- |
  words | is [sheep] the same in the plural | Yes, one sheep, two sheep.
  follow | and [fish] | Usually fish, but fishes for different kinds.
  follow | [moose] | Moose.
  remark | and yet goose is geese
  clock/check | it is still october isn't it | No, it's November now.
- |
  facts | who wrote the strange case of doctor ... | Doctor who?
  continue | jekyll and mister hyde | Robert Louis Stevenson.
  follow | which was the bad yin | Mr Hyde.
  remark | i've a neighbour like that after a dram
  notebook/recall | where's my [spare key] kept | Morag next door has it.
- |
  facts | what's the population of wyoming | About 590,000.
  follow | is that the fewest | Yes, it has the fewest people of any state.
  follow | and the most | California, with about 39 million.
  remark | they can keep it
  chat/night | well good night partner
- |
  facts | {i've had this going round my head since the hairdresser's} who sang <downtown> | Petula Clark.
  follow | what year | 1964.
  remark | i was on the cosmetics counter at lewis's
  follow | and puppet on a string | Sandie Shaw.
  remark | no shoes on
  reminders/ask | when did i book my next [perm] | It's on 6 May at ten.
- |
  facts | where's the <serengeti> | In northern Tanzania.
  correct | no hold on it was the kalahari he said | Mostly in Botswana.
  follow | is that anywhere near | No, it's over a thousand miles south.
  remark | attenborough does mumble these days
  chat/cannot_television | can you put the subtitles on | I can't work the television.
- |
  facts | queen dogs what sort | Corgis.
  follow | how many | More than thirty in her life.
  follow | first one name | Susan.
  remark | my sister susan ha
  notebook/add | [dog biscuits] list | I've put dog biscuits on your shopping list.
- |
  facts | what happened at the battle of the little ... | The little what?
  continue | bighorn | The Lakota and Cheyenne defeated Custer, in 1876.
  follow | which state is that now | Montana.
  more | keep going | Crazy Horse was among their leaders.
  remark | the movies had it all backwards
- |
  words | what does [fortnight] come from | From fourteen nights.
  words | do americans say it | Rarely. They say two weeks.
  remark | that'll be why my daughter in law looked blank
  clock/date | what's the date a fortnight today | It's Monday 28 June.
  chat/thank | right you are thanks
- |
  facts | who was <dame nellie melba> | An Australian opera singer.
  follow | real name | Helen Porter Mitchell.
  facts | is the peach thing named after her | Yes, peach Melba is.
  follow | and pavlova | After Anna Pavlova, the dancer.
  remark | and it's ours whatever the kiwis reckon
  notebook/add | chuck [cream] and [passionfruit] on the list | I've put cream and passionfruit on your shopping list.
- |
  facts | when was the n n h s s started | On 5 July 1948.
  follow | by wh who | Aneurin Bevan.
  remark | t tredegar man
  follow | and his w wife was | Jennie Lee.
  reminders/set | r remind me at eight to [r ring the surgery] | I'll remind you at 8 tomorrow morning.
- |
  facts | which is the biggest state in india | Rajasthan, by area.
  correct | by population i am asking | Uttar Pradesh.
  follow | how much | Over 200 million people.
  follow | that is more than pakistan or less | A little less, or about the same.
  remark | and all of them on my train it seemed
- |
  facts | {it's only a small thing but it's been niggling at me since dinner} what's the capital of portugal | Lisbon.
  remark | lisbon of course it is
  remark | and i've been there
  chat/muddled | things just slide off my brain lately
  chat/thank | thanks for not laughing
- |
  facts | who painted the night ... | The night what?
  continue | watch | Rembrandt.
  follow | first name | Rembrandt was his first name. His surname was van Rijn.
  remark | well that'll win somebody a pint
  follow | died rich or poor | Poor.
  clock/time | what's the clock say | It's five past seven.
- |
  facts | when did marcus garvey die | In 1940.
  follow | in jamaica | No, in London.
  remark | in the cold
  facts | they ever bring him home | Yes, in 1964.
  remark | that is what i want for myself
  notebook/keep | make a note [the burial plan papers are in the blue suitcase] | I'll remember that.
- |
  words | what's the difference between a [hurricane] and a [typhoon] | Only where they happen.
  follow | and a [cyclone] | The same, in the Indian Ocean and South Pacific.
  remark | blows your roof off whatever you call it
  words | how do you spell the middle one | T, Y, P, H, O, O, N.
  chat/thank | okay thanks a lot
- |
  facts | how old is york | Do you mean York in England, or New York?
  choose | proper york | The Romans founded it in AD 71.
  follow | what did they call it | Eboracum.
  follow | and the vikings | Jorvik.
  remark | i went round that thing with the smells
- |
  facts | who was the american that wrote little house on ... | Little house on what?
  continue | on the prairie | Laura Ingalls Wilder.
  follow | how old was she when she started them | The first came out when she was 65.
  remark | there's hope for me yet
  notebook/add | add a [spiral notebook] to the list | I've put a spiral notebook on your shopping list.
- |
  facts | what's the longest river in ireland | The Shannon.
  follow | rising where | At the Shannon Pot, in County Cavan.
  remark | the only thing a cavan man ever gave away
  follow | and the next longest | The Barrow.
  chat/night | i'll leave you in peace now goodnight
- |
  facts | how many hearts has an <octopus> got | Three.
  dispute | you're having me on | That's the answer I have.
  follow | and what colour blood | Blue.
  remark | i've only the one and that's on tablets
  reminders/had | did i take my [heart tablet] by the way | You said you took it at 8.
- |
  facts | who was <ada lovelace> {they've named the new school after her} | A mathematician who wrote about an early computer.
  follow | and her father | Lord Byron.
  remark | what the poet
  follow | died young did she | Yes, at 36.
  remark | it used to be plain mill lane juniors
  sums/sum | what's [a third] of [a hundred and eighty] | That's 60.
- |
  words | what does [bespoke] mean | Made to order.
  remark | i was a cutter for thirty years and now they say it about sandwiches
  follow | and [artisan] | A skilled worker who makes things by hand.
  remark | it means two pound dearer
  notebook/add | just put [a white loaf] on | I've put a white loaf on your shopping list.
- |
  facts | when did the space shuttle ... | What about the space shuttle?
  continue | challenger blow up | On 28 January 1986.
  follow | and the teacher's name | Christa McAuliffe.
  remark | i had my whole third grade watching
  chat/low | i never did know what to say to them
- |
  facts | what's the highest point in wales | Snowdon, or Yr Wyddfa.
  follow | in the south though | Pen y Fan.
  follow | how high's that one | 886 metres.
  remark | did it in daps when i was twelve
  clock/until | how long now till saint david's day | It's in 23 days.
- |
  facts | who composed the four seasons | Antonio Vivaldi.
  remark | i had forty minutes of him from the gas board this morning
  facts | was he really a priest | Yes, they called him the Red Priest.
  follow | why red | He had red hair.
  reminders/set | remind me at two to [try the gas board again] | I'll remind you at 2 this afternoon.
- |
  facts | where is <guyana> exactly {the girl at church thought i said ghana} | On the north coast of South America.
  follow | next to which countries | Venezuela, Brazil and Suriname.
  facts | how high is kaieteur falls | 226 metres.
  follow | higher than niagara | Yes, about four times as high.
  remark | and nobody ever hear of it
- |
  facts | what did the <wright brothers> do before airplanes | They made and sold bicycles.
  follow | where at | In Dayton, Ohio.
  follow | which one flew first | Orville.
  follow | how far | 120 feet.
  remark | that's about from here to my mailbox
  chat/thank | thanks buddy
- |
  words | how d'you spell [b bougainvillea] | B, O, U, G, A, I, N, V, I, L, L, E, A.
  repeat | s say it again | B, O, U, G, A, I, N, V, I, L, L, E, A.
  remark | i've r run out of p postcard
  words | what's a sh shorter word for [beautiful] | Lovely, or pretty.
  chat/thank | th that'll do ta
- |
  facts | what's the story with burke and ... | Burke and who?
  continue | wills | They crossed Australia, and died on the way back in 1861.
  correct | oh hang on the clue says edinburgh so it's burke and hare | They murdered people and sold the bodies, in 1828.
  remark | charming
  reminders/timer | set twelve minutes for the [scones] | I've set a timer for 12 minutes.
- |
  facts | who was the last viceroy of india | Lord Mountbatten.
  follow | and his wife's good name | Edwina.
  remark | there was a lot of talk about her
  facts | how did he die | He was killed by an IRA bomb in 1979.
  clock/date | today is which date | It's Saturday 14 August.
- |
  facts | {i've just had a spider in the bath the size of a saucer} how many eyes do spiders have | Most have eight.
  follow | and flies | Two large ones, and three small.
  remark | no wonder i never get one
  chat/cannot_see | has he gone down the plughole can you tell | I can't see that.
- |
  facts | when was the eiffel tower put up | In 1889.
  follow | and blackpool | Blackpool Tower opened in 1894.
  follow | which is taller | The Eiffel Tower, by about double.
  remark | aye but it's not got a ballroom
  chat/night | that's enough learning for one day night love
- |
  facts | who wrote the grapes of ... | The grapes of what?
  continue | wrath | John Steinbeck.
  remark | my folks were okies and they hated that book
  follow | he was from where | Salinas, California.
  facts | who played tom joad in the movie | Henry Fonda.
  notebook/clear | okay wipe my grocery list i've been to the store | Shall I clear the whole list?
  agree | yep | I've cleared your list.
- |
  words | what's [dreich] in proper english | Dreary and wet.
  follow | and [scunnered] | Fed up, or disgusted.
  remark | that's the day and me in two words
  words | does dreich have an e i or an i e | E, I. D, R, E, I, C, H.
  clock/part | is it evening yet | No, it's the afternoon, twenty past three.
- |
  facts | what is a <black hole> {in words of one syllable please} | A place in space that pulls so hard no light gets out.
  follow | nearest one | About 1,500 light years away.
  follow | is that close | No, it's very far away.
  remark | then i shan't bring the washing in
  chat/thank | thank you for putting it simply
- |
  facts | when did victoria fall | Do you mean Queen Victoria, or Victoria Falls?
  correct | no where's victoria falls is what i'm trying to say | On the Zambezi, between Zambia and Zimbabwe.
  follow | found by livingstone | He was the first European to see them, in 1855.
  remark | i expect the locals had noticed
  reminders/ask | what's down for this afternoon | Nothing this afternoon.
- |
  facts | who was the boxer they called the ... | They called what?
  continue | the brown bomber | Joe Louis.
  follow | champion how long | Nearly twelve years.
  remark | the whole block came out on the stoops when he beat schmeling
  follow | what year was that one | 1938.
  chat/night | all right now i'm turning in
- |
  facts | why do we have leap years | The year is about a quarter of a day longer than 365 days.
  remark | my brother was born on the twenty ninth
  clock/age | he was born in [nineteen forty eight] so what does that make him | He's 78 or 79.
  sums/share | and [seventy eight] divided by [four] | That's 19.5.
  remark | acts it too
- |
  facts | where was <maureen o'hara> born | In Ranelagh, Dublin.
  facts | where did they make the quiet man | Mostly around Cong, in County Mayo.
  remark | my uncle's donkey is in it
  follow | directed by | John Ford.
  remark | his people were from spiddal
  chat/thank | thanks a mill
- |
  words | what's it mean when they say someone's [woke] | Alert to unfairness, especially racism. It's often used as a criticism.
  remark | i thought it meant they were up
  follow | and [ghosting] | Suddenly ending all contact with someone.
  remark | we called that emigrating
  reminders/alarm | anyway wake me at half past seven | I've set an alarm for 7:30 tomorrow morning.
- |
  facts | how long is the great barrier ... | The great barrier what?
  continue | reef | About 2,300 kilometres.
  follow | is that longer than britain | Yes, more than twice as long.
  remark | i saw it through a glass bottom boat and lost my breakfast
  notebook/lacking | i'm clean out of [vegemite] | Shall I put Vegemite on your shopping list?
  agree | too right | I've put Vegemite on your shopping list.
- |
  facts | shakespeare died when | In 1616.
  follow | age | Fifty-two.
  follow | and wife | Anne Hathaway died in 1623.
  remark | second best bed
  chat/thank | yes good ta
- |
  facts | {we sing it every harvest and i've never once wondered till now} who wrote all things bright and beautiful | Cecil Frances Alexander.
  follow | man or woman | A woman.
  remark | with a name like cecil
  follow | what else of hers would i know | Once in Royal David's City.
  notebook/add | put [a marrow] on the list for the church | I've put a marrow on your shopping list.
- |
  facts | what's the capital of north carolina | Raleigh.
  correct | south i meant south that's where the wedding is | Columbia.
  follow | how far from charleston | About 115 miles.
  remark | in those shoes
  clock/until | how many days till june twelfth | It's in 40 days.
- |
  facts | who founded the salvation ... | The salvation what?
  continue | army | William Booth.
  remark | a nottingham man he was from sneinton
  follow | with his wife | Yes, with Catherine Booth.
  remark | i played the tambourine till i discovered boys
  chat/night | god bless and goodnight
- |
  facts | which spice is the most costly | Saffron.
  follow | it comes from which flower | The saffron crocus.
  follow | and second most | Vanilla.
  remark | one pinch my mother in law used to count the threads
  sums/times | [five] grams at [three hundred rupees] will be how much | That's 1,500 rupees.
- |
  words | is it [different from] or [different to] | Both are used. Different from is the safest.
  follow | and different than | That's mainly American.
  remark | i might have guessed
  words | may one begin a sentence with [and] | Yes, that's perfectly acceptable.
  dispute | not at my school it wasn't | Some teachers did forbid it.
- |
  facts | when did <anne frank> go into hiding | In July 1942.
  follow | for how long | A little over two years.
  follow | what about her father | Otto Frank survived, and died in 1980.
  remark | she was born the same year as my big sister
  remark | it makes you think
  clock/time | what time has it got to | It's twenty-five past nine.
- |
  facts | how many strings on a ... | On a what?
  continue | on a on a ukulele | Four.
  follow | banjo | Usually four or five.
  follow | and a harp | A concert harp has 47.
  remark | i'll stick with the ukulele
  reminders/set | wednesday at one remind me about [the ukulele group] | I'll remind you on Wednesday at 1.
- |
  facts | {there's a blue plaque gone up by the launderette and i can't get near enough to read it} who was <marie stopes> | A campaigner for birth control.
  follow | born where | In Edinburgh.
  remark | my mother had her book in a brown paper cover
  notebook/add | i need [soap powder] while we're on launderettes | I've put soap powder on your shopping list.
  chat/thank | thanks my love
- |
  facts | how old was wolfgang amadeus ... | What about Mozart?
  continue | mozart when he wrote his first symphony | He was eight.
  follow | and the sister | Nannerl was five years older.
  remark | nobody ever asks about her
  sums/plus | what's [nineteen] and [forty six] | That's 65.
- |
  facts | where is lake victoria | In East Africa.
  correct | no not victoria lake louise that's where they've got the hotel | In Alberta, in the Canadian Rockies.
  follow | near banff | Yes, it's in Banff National Park.
  remark | it's all right for some
  clock/elsewhere | what's the time in calgary | It's 10 in the morning in Calgary.
- |
  words | {four down ends in a y} what's another word for [poverty] | Penury.
  wait | let me count that | All right.
  remark | six letters lovely
  follow | and for [stingy] | Miserly.
  remark | cheerful sort whoever set this
  chat/night | i'll finish it tomorrow goodnight
- |
  facts | who was <constance markievicz> | A revolutionary, and the first woman elected to Westminster.
  remark | she was reared in lissadell
  follow | and the husband was what | A Polish painter, Casimir Markievicz.
  facts | did she take her seat | No, she didn't.
  reminders/set | remind me at nine to [ring nuala] | I'll remind you at 9 tonight.
- |
  facts | wh who invented the b biro | László Bíró.
  follow | wh where from | Hungary.
  follow | and the h hoover | James Spangler, who sold the idea to Hoover.
  remark | we c could have been s spanglering the stairs
  clock/time | t time please | It's ten to twelve.
- |
  facts | how many people live in portland | Do you mean Portland in Oregon, or in Maine?
  choose | the lobster one | About 68,000.
  follow | is that the capital | No, the capital of Maine is Augusta.
  remark | i missed that one in fifth grade too
  chat/thank | well thank you dear
- |
  facts | what year was the gunpowder ... | The gunpowder what?
  continue | plot | 1605.
  follow | against which king | James the First.
  remark | guy fawkes went to school in york you know
  remark | they won't burn him there
  reminders/set | on the fifth at four remind me to [get the cat in] | I'll remind you on the 5th at 4.
- |
  facts | {yaar this kbc fellow has taken all his lifelines} which river is called the sorrow of bihar | The Kosi.
  follow | why so | Because of its floods.
  follow | and of bengal | The Damodar.
  remark | he has quit with three lakhs sensible boy
  reminders/had | i have taken my [bp tablet] or not | You said you took it at 9.
- |
  facts | where did the <windrush> dock | At Tilbury, in June 1948.
  follow | with how many | About a thousand passengers.
  remark | my uncle was on it in a borrow suit
  facts | what happen to the ship after | It caught fire and sank in 1954.
  remark | well look at that
  chat/night | good night and thanks eh
- |
  facts | is a <platypus> poisonous | The male has a venomous spur.
  follow | not the female | No, only the male.
  words | what's the plural | Platypuses.
  remark | we had one in the creek for years
  notebook/recall | what day's [the library van] | It comes on Tuesdays.
- |
  facts | who sang the white cliffs of ... | The white cliffs of where?
  continue | dover | Vera Lynn.
  follow | lived to what age | 103.
  remark | east ham girl
  remark | there's no bluebirds in kent mind
  chat/cannot_radio | stick the wireless on for us | I can't work the radio.
- |
  words | what does [palliative] mean {i saw it on margaret's notes} | Easing symptoms, rather than curing.
  remark | yes i thought it might be that
  chat/low | we've been friends since we were five
  reminders/set | tomorrow at two remind me to [go and sit with margaret] | I'll remind you tomorrow at 2.
  chat/thank | thank you
- |
  facts | who was vice president under kennedy | Lyndon Johnson.
  follow | and under him | Hubert Humphrey.
  remark | he was a pharmacist you know
  follow | from minnesota right | He was born in South Dakota, and was a senator for Minnesota.
  sums/sum | what's [twenty percent] of [thirty six dollars] | That's 7 dollars 20.
- |
  facts | volcano buried town italy | Vesuvius buried Pompeii.
  follow | when | In AD 79.
  follow | other town | Herculaneum.
  remark | went there dog sad
  chat/night | sleep now
- |
  facts | when was the forth ... | The Forth what?
  continue | the forth rail bridge opened | In 1890.
  follow | and the road one | In 1964.
  facts | are they still forever painting it | No, the latest coat should last about 25 years.
  remark | that's a good saying ruined
  clock/date | what day's it the morn | Tomorrow is Sunday.
- |
  facts | {now don't tell me i want to see if i've got it right i think it's copper and tin} what's bronze made of | Copper and tin.
  chat/glad | there i've still got some marbles
  follow | and brass | Copper and zinc.
  follow | pewter | Mostly tin.
  notebook/add | put [brasso] on the list | I've put Brasso on your shopping list.
- |
  facts | who wrote <middlemarch> | George Eliot.
  follow | and her dates | 1819 to 1880.
  remark | i have been reading it since the silver jubilee
  facts | is she in the abbey | No, she's buried in Highgate Cemetery.
  follow | along with marx | Yes, he's buried there too.
  chat/thank | how very odd thank you
- |
  facts | what's the biggest of the great ... | The great what?
  continue | lakes | Lake Superior.
  follow | shallowest | Lake Erie.
  remark | we used to catch perch off the pier at sandusky
  notebook/add | put [tartar sauce] on my list | I've put tartar sauce on your shopping list.
- |
  words | how do you spell [practice] | P, R, A, C, T, I, C, E.
  correct | no the doing word as in i must practise | P, R, A, C, T, I, S, E.
  follow | and is [licence] the same | Yes, C for the noun and S for the verb.
  remark | seventy years and nobody's put it that plain
  chat/praise | you should have been a teacher
- |
  facts | where was <errol flynn> born | In Hobart.
  remark | a tassie boy who'd have thought
  follow | and died | In Vancouver, in 1959.
  follow | how old | Fifty.
  remark | lot of miles on the clock though
  clock/time | got the time on you | It's twenty past four.
- |
  facts | when did the m miners' strike end | In March 1985.
  correct | n not that one the g general strike | In May 1926.
  follow | how how long | Nine days.
  remark | our v valley stayed out till w winter
  reminders/cancel | c cancel the [bins] reminder | I've cancelled it.
- |
  facts | who built the <golden temple> | It was completed under Guru Arjan, in 1604.
  follow | and the gold who put | Maharaja Ranjit Singh.
  facts | how many people eat there daily | Up to about 100,000.
  remark | i have rolled rotis there with these same hands
  chat/night | sat sri akal i am going to sleep
- |
  facts | what's the nearest star | The Sun.
  correct | well apart from the sun clever clogs | Proxima Centauri.
  follow | how far off | About four and a quarter light years.
  follow | can you see it | Not without a telescope.
  remark | i can't see the bus number
- |
  facts | who played scarlett in gone with ... | Gone with what?
  continue | the wind | Vivien Leigh.
  remark | and her not even southern
  follow | born where | In Darjeeling, India.
  follow | what about her husband | Laurence Olivier was born in Dorking, England.
  chat/thank | well i declare thank you
- |
  facts | tell me about the armada | Do you mean the Spanish Armada, or the film?
  choose | the ships | It was a fleet sent against England in 1588.
  follow | how many ships | About 130.
  remark | they say that's where the dark looks in clare come from
  dispute | a hundred and thirty sounds too few to me | That's the answer I have.
- |
  words | what's a [dirge] | A sad song, for a funeral.
  remark | that's what she called my playlist
  follow | and an [elegy] | A poem for someone who has died.
  follow | not the same as [eulogy] | No, a eulogy is a speech of praise.
  notebook/keep | note down that [i want no dirges at mine] | I'll remember that.
- |
  facts | {the girl on the till had it tattooed on her arm and i didn't like to stare} what's the national flower of scotland | The thistle.
  follow | wales | The daffodil.
  follow | and holland | The tulip.
  remark | it might have been an artichoke
  sums/minus | i gave her a [ten pound] note for [six forty] what's the change | That's 3 pounds 60.
- |
  facts | how long was walter rodney ... | What about Walter Rodney?
  continue | no how old he was when they kill him | He was 38.
  follow | in georgetown | Yes, in June 1980.
  remark | bright bright man
  clock/until | how long till independence day may twenty sixth | It's in 17 days.
- |
  facts | when was <l s lowry> born | In 1887.
  follow | salford i suppose | No, in Stretford.
  remark | he collected rent off my grandma
  facts | did he get a knighthood | He turned one down.
  remark | she said he never took his mac off
  chat/thank | ta cock
- |
  facts | what do you get if you cross a horse and a donkey | A mule, or a hinny.
  follow | which way round's the mule | A male donkey and a mare.
  words | how do you spell the other | H, I, N, N, Y.
  remark | that's what me mam called everybody
  reminders/timer | six minutes for the [sprouts] | I've set a timer for 6 minutes.
- |
  facts | who was the author of one thousand and ... | One thousand and what?
  continue | one nights | There's no single author. The tales were gathered over centuries.
  follow | and the girl telling them | Scheherazade.
  words | oh lord spell that | S, C, H, E, H, E, R, A, Z, A, D, E.
  remark | that's the whole bottom row done
- |
  facts | what's the capital of texas | Austin.
  dispute | i thought for sure it was dallas | The answer I have is Austin.
  follow | biggest city then | Houston.
  remark | so dallas is just the tv show
  notebook/check | did i put [coffee filters] on the list | Yes, they're on your list.
- |
  facts | do penguins live at the north pole | No, almost all live in the southern half of the world.
  follow | and polar bears | They live in the Arctic.
  follow | so they never meet | Not in the wild.
  remark | somebody should tell the christmas card people
  reminders/set | first of december remind me to [post the cards] | I'll remind you on 1 December.
- |
  words | what's the word [craic] come from | From the English and Scots word crack.
  dispute | it does not it's irish | It was borrowed into Irish, and then back again.
  remark | i'll keep that to myself in the pub
  follow | and [smithereens] | Probably from the Irish smidiríní.
  remark | well that's one for us
- |
  facts | when did <amy johnson> fly to australia | In May 1930.
  follow | taking how long | Nineteen and a half days.
  remark | she was a hull lass her dad was in fish
  facts | what became of her | She was lost over the Thames estuary in 1941.
  chat/night | poor soul well night night
- |
  facts | how far is it round the ... | Round the what?
  continue | the the world at the middle | About 24,900 miles.
  remark | my old cortina did that four times
  sums/times | what is [four] times [twenty five thousand] | That's 100,000.
  chat/thank | cheers chief
- |
  facts | who wrote waltzing matilda | Banjo Paterson.
  follow | whereabouts | Near Winton, in Queensland.
  words | what's a [jumbuck] again | A sheep.
  follow | and a [billabong] | A pool left by a river.
  remark | sung it all my life without a clue
  clock/month | what month are we up to | It's January.
- |
  facts | {my friend bernice says it was fifty five but she's never been right yet} when did <disneyland> open | In July 1955.
  remark | oh for pete's sake
  follow | and the one in florida | In 1971.
  facts | did walt live to see that one | No, he died in 1966.
  reminders/set | remind me at four to [call bernice] | I'll remind you at 4 this afternoon.
- |
  facts | who was the queen of jhansi | Rani Lakshmibai.
  follow | died in which year | In 1858.
  follow | at jhansi itself | No, near Gwalior.
  remark | i played her in the school drama with a cardboard sword
  notebook/add | add [curd] and [green chillies] | I've put curd and green chillies on your shopping list.
- |
  facts | what's the capital of the faroe ... | The Faroe what?
  continue | islands | Tórshavn.
  follow | are they danish or norwegian | They're part of the Kingdom of Denmark.
  remark | i only know them from the shipping forecast
  facts | and where's dogger | In the middle of the North Sea.
  chat/night | that's sent me off nicely goodnight
- |
  words | meaning [aphasia] | Difficulty with language, often after a stroke.
  remark | me that
  words | spell | A, P, H, A, S, I, A.
  follow | and [dysphagia] | Difficulty swallowing.
  remark | no not me good
  chat/thank | thank you yes
- |
  facts | who won the cup final in seventy three | Sunderland.
  follow | who scored | Ian Porterfield.
  correct | sorry seventy two i was after | Leeds United.
  remark | that's the one i'd rather remember
  clock/check | it's not saturday yet is it | No, it's Thursday.
- |
  facts | where was <frida kahlo> from {my granddaughter has her on everything} | Coyoacán, in Mexico City.
  follow | and her husband | Diego Rivera was born in Guanajuato.
  remark | those eyebrows
  facts | what was wrong with her back | She was badly hurt in a bus crash at eighteen.
  chat/ailing | mine's been acting up since sunday
- |
  facts | when did they open the channel ... | The channel what?
  continue | tunnel | In May 1994.
  follow | how long is it | About 31 miles.
  follow | all under the sea | About 23 miles of it are.
  remark | you'd not get me down there for a pension
  notebook/read | let's hear the shopping list | Ham, tomatoes and salad cream.
- |
  facts | who was lawrence | Do you mean D. H. Lawrence, or T. E. Lawrence?
  choose | him with the mucky book | D. H. Lawrence wrote Lady Chatterley's Lover.
  remark | eastwood lad his dad was down the pit
  follow | died where | In Vence, in France.
  chat/thank | ta duck
- |
  facts | how much does the brain weigh | About three pounds.
  follow | and the heart | About ten ounces.
  sums/convert | what's [three pounds] in [kilos] | About 1.4 kilos.
  remark | a bag and a half of sugar and it can't find my slippers
  notebook/recall | where are my [slippers] anyway | They're under the hall radiator.
- |
  facts | what's the n name of the of the s saint who ... | The saint who did what?
  continue | t talked to the birds | Saint Francis.
  follow | of wh where | Of Assisi, in Italy.
  remark | i t talk to them too they d don't rush me
  notebook/add | add [b bird seed] | I've put bird seed on your shopping list.
- |
  facts | what height is the blue mountain peak | 2,256 metres.
  follow | give me that in feet | 7,402 feet.
  follow | that higher than anything in england | Yes, more than twice as high.
  remark | we walk up in the dark to see the sun come
  chat/bye | later then
- |
  words | can you say [more unique] | Many object, since unique means the only one.
  remark | i told the estate agent as much
  words | what does [bijou] really mean | Small and elegant.
  remark | it means one can't open the oven and the door at once
  reminders/ask | what time is the [viewing] | It's tomorrow at eleven.
- |
  facts | when did <neil armstrong> pass | In August 2012.
  remark | he was from wapakoneta just up the road
  follow | and the one who stayed in the ship | Michael Collins died in 2021.
  remark | all that way and he had to wait in the car
  chat/night | time i hit the sack
- |
  facts | what's the biggest island in scotland | Lewis and Harris.
  follow | then | Skye.
  follow | and where does mull come | Fourth.
  remark | my granny had the gaelic and not a word of english till school
  words | how do you spell [ceilidh] | C, E, I, L, I, D, H.
  chat/thank | thanks hen
- |
  facts | who wrote the best exotic ... | The best exotic what?
  continue | marigold hotel the book of it | Deborah Moggach.
  follow | and filmed where | In Rajasthan.
  remark | i'd go tomorrow if it weren't for the dog
  clock/time | is it time for his walk what's the time | It's half past three.
- |
  facts | {they were on about it at the men's shed and nobody knew} why's it called a <phillips> screwdriver | After Henry Phillips, who promoted it.
  follow | and an allen key | After the Allen Manufacturing Company.
  follow | yanks both | Yes, both American.
  notebook/keep | make a note [tell kev it was henry phillips] | I'll remember that.
  chat/bye | hooroo
- |
  facts | what was the population of ireland before the famine | Over eight million.
  follow | and after | About six and a half million, in 1851.
  remark | there's a whole village of stones behind our place
  source | where did you get those figures | From Wikipedia.
  chat/night | god rest them i'll say goodnight
- |
  facts | who discovered x rays | Wilhelm Röntgen.
  follow | by accident was it | Yes, in 1895.
  facts | whose hand was in the first picture | His wife's.
  remark | she must have been thrilled
  reminders/ask | when's my own [x ray] | On Monday at half past nine.
- |
  facts | how many states are there in ... | In which country?
  continue | australia | Six.
  correct | no i'm reading the wrong line it's germany | Sixteen.
  follow | biggest | Bavaria, by area.
  remark | that's nine out of ten for me this week
- |
  broadcast | join us after the break when we'll be sailing into dubrovnik
  facts | what country's <dubrovnik> in these days | Croatia.
  remark | it was yugoslavia when we went
  follow | and bled where the lake is | That's in Slovenia.
  remark | so we'd been to three countries and never knew
  reminders/timer | give me five minutes for the [teapot] | I've set a timer for 5 minutes.
- |
  facts | where was field marshal bernard ... | Bernard who?
  continue | montgomery born | In Kennington, London.
  remark | the family were donegal people
  follow | and alexander | Also in London.
  clock/date | what's the date till i write this cheque | It's Tuesday 12 October.
- |
  words | what's [gerrymander] mean {they keep saying it on the news} | To draw voting districts unfairly.
  words | is that with a g or a j | With a G.
  follow | and [filibuster] | To block a vote by talking at length.
  remark | my sister does that on the phone
  chat/thank | thanks that clears it up
- |
  facts | when was <charlie chaplin> born | In April 1889.
  follow | and whereabouts | In London, probably Walworth.
  remark | east street market my nan always said
  follow | what about stan laurel | In Ulverston, in 1890.
  remark | so it's only the fat one was american
  chat/night | right nighty night
- |
  facts | what's the capital of colombia | Bogotá.
  correct | no british columbia that's where my pen friend lives | Victoria.
  follow | not vancouver | No, Victoria.
  remark | sixty years we've written and never met
  notebook/add | put [airmail stickers] on the list | I've put airmail stickers on your shopping list.
- |
  facts | who made the first ... | The first what?
  forget | oh isn't that silly i've lost it | That's all right. It may come later.
  recall | what had i got as far as | You asked who made the first something.
  facts | who made the first sewing machine | Thomas Saint patented one in 1790.
  follow | not singer | Singer improved it, in 1851.
  remark | mine's older than i am and still goes
- |
  facts | how long do parrots live | Large ones can live 50 years or more.
  follow | budgies | About five to ten years.
  remark | joey's twelve so he's on borrowed time
  follow | is that old for one | Yes, that's a good age.
  notebook/add | get him some [millet] on the list | I've put millet on your shopping list.
- |
  facts | {my son is settled there since twenty years and still i am confused} <new jersey> is a city or a state | It's a state.
  follow | capital is | Trenton.
  follow | how far from new york | About 65 miles.
  remark | he says everything is just twenty minutes
  reminders/set | at eight thirty remind me for [the video call] | I'll remind you at 8:30 this evening.
- |
  facts | who p played m miss marple | Do you mean on television, or in the films?
  choose | the f films | Margaret Rutherford.
  follow | and on the t telly | Joan Hickson, among others.
  remark | she w was the b best
  clock/time | wh what time is it | It's five to eight.
- |
  facts | where nutmeg come from first | From the Banda Islands, in Indonesia.
  dispute | no man is grenada | Grenada grows a lot, but it was brought there in the 1800s.
  follow | and breadfruit | From the Pacific islands.
  remark | so nothing in my yard born there
  chat/thank | all right thanks for the lesson
- |
  words | what's the plural of [crisis] | Crises.
  follow | of [bureau] | Bureaus, or bureaux.
  follow | and of [gin and tonic] | Gin and tonics.
  remark | one so seldom needs the singular
  clock/time | is it six yet what is the time | It's a quarter to six.
- |
  facts | what year did cyclone ... | Which cyclone?
  continue | yasi hit | In 2011.
  follow | whereabouts | Near Mission Beach, in Queensland.
  remark | bananas went to fifteen dollars a kilo
  sums/share | what's [fifteen dollars] over [six] bananas | That's 2 dollars 50 each.
- |
  facts | who was <harriet tubman> | She escaped slavery, and led many others to freedom.
  follow | how many | About seventy.
  remark | she was a maryland woman eastern shore
  follow | lived to be how old | About ninety.
  chat/thank | thank you i'm going to tell that at sunday school
- |
  facts | {now i've walked past it every day for fifty year} how old is <durham cathedral> | It was begun in 1093.
  follow | who's buried in it | Saint Cuthbert and Bede.
  follow | older than york minster | Yes, older than the present minster.
  remark | i should think so an all
  notebook/remove | take [pease pudding] off the list | I've taken pease pudding off your list.
- |
  facts | planet rings | Saturn.
  follow | made of | Mostly ice.
  follow | red one | Mars.
  remark | knew that word stuck
  chat/praise | patient you good
- |
  facts | who wrote the unbearable lightness of ... | Of what?
  continue | being | Milan Kundera.
  follow | czech or polish | Czech.
  remark | it was left in the holiday cottage and i can see why
  reminders/alarm | set an alarm for a quarter to eight | I've set an alarm for 7:45 tomorrow morning.
- |
  facts | when did <grace kelly> marry the prince | In April 1956.
  remark | she was a philadelphia girl her father was in bricks
  follow | and she died when | In 1982.
  facts | how big is monaco anyhow | Less than one square mile.
  follow | is that smaller than central park | Yes, it is.
  remark | some kingdom
- |
  words | how do you spell [cemetery] | C, E, M, E, T, E, R, Y.
  words | no a in it at all | No, it has three E's.
  follow | and [anniversary] | A, N, N, I, V, E, R, S, A, R, Y.
  chat/low | it'll be six years on friday
  reminders/set | friday at ten remind me to [take the flowers up] | I'll remind you on Friday at 10.
- |
  facts | who was <owain glyndwr> | A Welsh prince who rose against Henry the Fourth.
  follow | parliament where | At Machynlleth.
  follow | and died | Nobody knows for sure. Probably about 1415.
  remark | he's only resting my taid used to say
  chat/night | nos da now
- |
  facts | what's the top speed of a ... | Of a what?
  continue | of a spitfire | About 370 miles an hour, for the early ones.
  follow | and a hurricane | About 340.
  remark | we lay in the hop fields and watched them
  chat/thank | thank you young lady
  clock/year | what's the year now again | It's 2027.
- |
  facts | where does the <nile> start | Mainly from Lake Victoria.
  follow | and come out | In the Mediterranean, in Egypt.
  follow | longer than the amazon or not | Slightly, by most measures.
  remark | i only know it from the poirot
  sums/convert | what's [six ounces] in [grams] {i'm meant to be baking} | About 170 grams.
- |
  facts | when did tendulkar retire | In November 2013.
  follow | with how many centuries | A hundred, in internationals.
  follow | and gavaskar | Thirty-five.
  remark | but without helmet mind you
  chat/bye | okay bye i am going for my walk
- |
  facts | who wrote dracula | Bram Stoker.
  remark | a clontarf man
  follow | and frankenstein | Mary Shelley.
  follow | at what age | She began it at eighteen.
  remark | at eighteen i was afraid of the nuns
  reminders/set | remind me at ten to [lock the back door] | I'll remind you at 10 tonight.
- |
  words | what does [obstreperous] mean | Noisy and hard to control.
  remark | it's in my care notes
  words | is that a compliment | Not usually.
  follow | how about [feisty] | Lively and determined.
  remark | i'll have them change it to that
- |
  facts | how big is paris | Do you mean Paris in France, or in Texas?
  choose | france for heaven's sake | About two million people live in the city.
  follow | versus london | London has about nine million.
  remark | i'd have figured the other way around
  notebook/add | add [french bread] to the groceries | I've put French bread on your shopping list.
- |
  facts | when was the sinking of the ... | The sinking of what?
  wait | just a minute it's in the paper here | All right.
  continue | the herald of free enterprise | On 6 March 1987.
  follow | off where | Off Zeebrugge, in Belgium.
  remark | we'd been on it the week before
- |
  facts | {they had him on that repair programme a little wooden one} who wrote <pinocchio> | Carlo Collodi.
  follow | italian then | Yes, from Florence.
  remark | that whale frightened the life out of me
  follow | and peter pan | J. M. Barrie.
  remark | kirriemuir man
  chat/thank | thanks a lot pal
- |
  facts | what's the c coldest place on earth | Antarctica.
  follow | how c cold | The record is minus 89 degrees Celsius.
  follow | and in b britain | Minus 27, in the Scottish Highlands.
  remark | they've n not measured my b bathroom
  notebook/add | put a [hot water bottle] on the l list | I've put a hot water bottle on your shopping list.
- |
  facts | who was our first woman prime minister | Margaret Thatcher.
  correct | in australia you galah | Julia Gillard.
  follow | born where | In Barry, in Wales.
  remark | well she lost the accent
  clock/until | how long till anzac day | It's in 26 days.
- |
  facts | who wrote the poem stopping by woods ... | Stopping by woods what?
  continue | on a snowy evening | Robert Frost.
  facts | didn't he read at kennedy's inauguration | Yes, in 1961.
  remark | the sun was in his eyes poor man
  chat/night | well i've no miles to go so goodnight
- |
  words | what's [liming] mean in the dictionary {i want to see if they have it right} | In the Caribbean, relaxing and chatting with friends.
  remark | they have it right
  words | it spell with one m | Yes. L, I, M, I, N, G.
  follow | and [bacchanal] | B, A, C, C, H, A, N, A, L.
  reminders/ask | what i have for tomorrow | The clinic at nine.
- |
  facts | what did <emmeline pankhurst> do | She led the suffragettes.
  remark | moss side she came from
  follow | and the daughters | Christabel, Sylvia and Adela all campaigned too.
  facts | which one went under the horse | That was Emily Davison, who was no relation.
  remark | i've never missed a vote because of them
  clock/until | how many days is it to the sixth of may | It's in 11 days.
- |
  facts | what's the smallest country in the world | Vatican City.
  follow | population | Under a thousand.
  remark | there's more than that in our flats
  follow | and the largest | Russia.
  chat/thank | right that's the quiz done thanks
- |
  facts | how old was alexander the ... | Alexander the what?
  continue | the great when he died | He was 32.
  follow | of what | A fever, though the cause is uncertain.
  remark | my grandson's thirty two and still has his washing done
  sums/times | what's [seven] eights | That's 56.
- |
  facts | where do they make <harris tweed> | In the Outer Hebrides.
  follow | only there | Yes, by law.
  remark | his jacket's outlived him by twenty year
  remark | i still put my hand in the pocket
  chat/night | aye well goodnight to you
- |
  facts | {i had it on the tip of my tongue all through supper} what's the opera with the toreador | Carmen.
  follow | by | Georges Bizet.
  follow | is that french or spanish | It's in French, but set in Spain.
  remark | we saw it at verona with a real horse
  notebook/keep | please note that [the opera society meets on the ninth] | I'll remember that.
- |
  words | is [irregardless] a word | It's used, but regardless is the standard word.
  remark | my son in law says it constantly
  words | what about [anyways] | It's informal. Anyway is standard.
  remark | and he has a master's degree
  clock/check | today's wednesday isn't it | Yes, it's Wednesday.
- |
  facts | when was the bhakra ... | The Bhakra what?
  continue | nangal dam completed | In 1963.
  follow | on which river | The Sutlej.
  remark | my elder brother was a junior engineer there
  sums/convert | [two hundred twenty six metres] is how many [feet] | About 741 feet.
- |
  facts | do cows have four stomachs | One stomach, with four parts.
  follow | sheep the same | Yes, the same.
  follow | and horses | Just a simple one.
  remark | sixty years milking and i had to ask a box
  reminders/alarm | wake me at five same as ever | I've set an alarm for 5 tomorrow morning.
- |
  facts | who was married to <lucille ball> | Desi Arnaz, and later Gary Morton.
  follow | the first one was from where | Cuba.
  remark | that candy factory one kills me every time
  repeat | what was the second fellow's name | Gary Morton.
  remark | never heard of him
- |
  facts | where's the isle of m ... | The Isle of what?
  continue | m man | In the Irish Sea.
  follow | is it english or i irish | Neither. It's a Crown Dependency.
  facts | why have the c cats no tails | It's an inherited mutation.
  chat/thank | th thanks very much
- |
  facts | what year did the beatles split up | In 1970.
  follow | and abba | In 1982.
  remark | i was upset about the wrong one apparently
  facts | are they norwegian | They're Swedish, though Frida was born in Norway.
  chat/cannot_music | let's have dancing queen | I can't play music.
- |
  facts | how long is the hundred years war | It lasted 116 years.
  remark | i knew there'd be a catch
  follow | and the thirty years one | Thirty years.
  remark | now that's just sneaky
  notebook/add | [pork pie] on the list for quiz night | I've put pork pie on your shopping list.
- |
  facts | {the young priest is from there and i'd like to have something to say to him} where is <kerala> | In the south-west of India.
  follow | and the language | Malayalam.
  words | say that slowly and spell it | M, A, L, A, Y, A, L, A, M.
  remark | it's the same backwards would you look at that
  chat/thank | you're a topper
- |
  facts | who designed the <mini> | Alec Issigonis.
  follow | launched when | In 1959.
  follow | and the skirt | Mary Quant is usually credited.
  remark | i couldn't get into either now
  reminders/set | tuesday at nine remind me [the car's in for its m o t] | I'll remind you on Tuesday at 9.
- |
  words | what's a [codicil] | An addition to a will.
  words | and how's it pronounced | Cod-i-sil.
  remark | our raymond's going to find out the hard way
  clock/time | what time do you call this | It's twenty past ten.
  chat/night | bed then night
- |
  facts | how tall was <abraham lincoln> | Six feet four.
  follow | and his wife | Mary Lincoln was about five feet two.
  remark | like me and vern
  follow | who was the shortest | James Madison, at five feet four.
  sums/convert | what's [seventy six inches] in [centimeters] | About 193 centimeters.
- |
  facts | what's the longest place name in ... | In where?
  continue | in wales | Llanfairpwllgwyngyll, with 58 letters in full.
  follow | on anglesey is it | Yes, on Anglesey.
  remark | i've still got the platform ticket
  cancel | no don't bother spelling it | All right.
- |
  facts | who wrote <cloudstreet> | Tim Winton.
  remark | he's a west aussie
  follow | and the thorn birds | Colleen McCullough.
  facts | where'd she end up living | On Norfolk Island.
  reminders/ask | when are my [library books] due | On the 21st.
- |
  facts | when did the <brontes> live at haworth | From 1820 to 1861.
  follow | what about the brother | Branwell died in 1848, aged 31.
  remark | drank at the black bull
  remark | it's a steep old street is that
  chat/thank | thanks love that's all i wanted
- |
  facts | how many feet in a fathom | Six.
  follow | and in a furlong | 660.
  remark | we had it all on the back of our exercise books
  words | where's [furlong] come from | From Old English, the length of a furrow.
  chat/night | well that's me learnt something goodnight
- |
  facts | who was the calypsonian that sing jean and ... | Jean and who?
  continue | jean and dinah | The Mighty Sparrow.
  follow | born in trinidad | No, in Grenada.
  remark | my mother switch off the radio every time
  clock/date | what date today is | It's Monday 8 February.
- |
  facts | what is <big ben> exactly | It's the great bell in the clock tower at Westminster.
  follow | and the tower's called | The Elizabeth Tower.
  follow | weighing what the bell | About thirteen and a half tons.
  clock/time | and what would it be striking now | It's seven o'clock.
  remark | time for the archers
- |
  facts | {well now i was sat here with my tea and the crossword and the dog's had the corner off it so i'm only guessing at the clue but} who was the greek god of the sea | Poseidon.
  correct | roman sorry it's seven letters | Neptune.
  follow | and of war | Mars.
  remark | good lad that's opened up the whole side
  notebook/add | put [dog chews] on the list | I've put dog chews on your shopping list.
  chat/thank | ta
- |
  facts | when did antoine de saint ... | Antoine de Saint who?
  continue | exupery disappear | In July 1944.
  follow | over where | Over the Mediterranean, near Marseille.
  remark | i taught the little prince to the lower fourth for years
  remark | they only liked the boa constrictor
  clock/time | what hour have we reached | It's a quarter past nine.
- |
  facts | where's <branson> | In south-west Missouri.
  follow | is that the ozarks | Yes, in the Ozark Mountains.
  follow | how far from tulsa | About 220 miles.
  remark | the senior center's getting up a bus
  sums/times | what's [two] tickets at [a hundred eighty nine dollars] | That's 378 dollars.
  remark | we'll stay home and play the records
- |
  words | what does [contraindicated] mean | Not advised, because it could do harm.
  chat/cannot_advise | so should i stop having the grapefruit | I can't advise on that. Please ask your pharmacist.
  words | spell the word for me so i can ask her | C, O, N, T, R, A, I, N, D, I, C, A, T, E, D.
  reminders/set | remind me at half ten to [go to the chemist] | I'll remind you at 10:30.
  chat/thank | thanks for your trouble
- |
  facts | who was <tom crean> | An Irish Antarctic explorer.
  remark | he was an annascaul man
  facts | what did he do after | He ran a pub, the South Pole Inn.
  follow | and died of what | A burst appendix, in 1938.
  remark | after all that ice
  chat/night | ah well oiche mhaith
- |
  facts | wh when was the the f first f football world cup | In 1930.
  follow | wh where | In Uruguay.
  follow | and wh who won | Uruguay.
  remark | h handy
  clock/until | how l long till s saturday | Three days.
- |
  facts | who wrote malgudi ... | Malgudi what?
  continue | days | R. K. Narayan.
  follow | and his brother the cartoonist | R. K. Laxman.
  facts | is malgudi a real town | No, he made it up.
  remark | i have been telling people i passed through it
  notebook/read | what all is there on the list | Atta, jaggery and soap.
- |
  facts | how much does a <wombat> weigh | About 20 to 35 kilos.
  follow | is that more than a kelpie | Yes, usually.
  facts | is it right their droppings are square | Yes, they're cube-shaped.
  remark | the grandkids'll love that
  chat/thank | you little ripper
- |
  facts | when did king charles die | Do you mean Charles the First, or Charles the Second?
  choose | the one they chopped | On 30 January 1649.
  follow | and where | Outside the Banqueting House, in Whitehall.
  follow | what about the son | Charles the Second died in 1685.
  remark | he's the one with the spaniels
  reminders/timer | fifty minutes for the [crumble] | I've set a timer for 50 minutes.
- |
  facts | what's the capital of paraguay | Asunción.
  correct | uruguay not paraguay that's where the corned beef came from | Montevideo.
  facts | is fray bentos a real place | Yes, it's a town in Uruguay.
  remark | i thought he was a man
  notebook/add | get a [tinned pie] on the list | I've put a tinned pie on your shopping list.
- |
  facts | {me daughter say i must keep me brain active so} who invent the traffic light | J. P. Knight built the first, in London in 1868.
  dispute | i did hear it was a black man in america | Garrett Morgan patented a three-position signal in 1923.
  follow | from where | He was born in Kentucky, and lived in Cleveland.
  remark | so i half right
  chat/night | that's enough brain for tonight
- |
  words | what's the feminine of [fox] | Vixen.
  follow | of [peacock] | Peahen.
  follow | and a male [swan] | A cob.
  remark | that's a bread roll where i come from
  clock/part | have we got to afternoon yet | Yes, it's half past twelve.
- |
  facts | what was the name of roy rogers' ... | Roy Rogers' what?
  continue | horse | Trigger.
  follow | and dale's | Buttermilk.
  remark | a dime on saturday morning and you got a serial too
  facts | did they really have him stuffed | Yes, Trigger was preserved and displayed.
  remark | i hope dale went first
- |
  facts | when was <edinburgh castle> built | The oldest part dates from the 1100s.
  follow | and stirling | Mostly from about 1490 to 1600.
  remark | the gun near gave me heart failure on princes street
  facts | why do they fire it at one | It was a time signal for ships.
  remark | cheaper than twelve
  clock/time | what's the right time now | It's five to one.
- |
  facts | painter water lilies | Claude Monet.
  follow | garden where | At Giverny, in France.
  follow | dancers one | Edgar Degas.
  remark | painted me before stroke
  chat/glad | left hand now not bad
- |
  facts | who was the first person to swim the ... | To swim what?
  continue | english channel | Matthew Webb, in 1875.
  follow | taking how long | Nearly 22 hours.
  remark | he was on the matchboxes
  follow | first woman | Gertrude Ederle, in 1926.
  reminders/set | thursday at nine remind me about [aqua aerobics] | I'll remind you on Thursday at 9.
- |
  facts | where is <the hague> | In the Netherlands.
  follow | is that the same as holland | Holland is part of the Netherlands.
  follow | and it's the capital | No, that's Amsterdam, though the government sits in The Hague.
  remark | they do make things difficult
  chat/thank | thank you all the same
- |
  words | how do you spell [recipe] | R, E, C, I, P, E.
  correct | not recipe [receipt] | R, E, C, E, I, P, T.
  words | what's the p doing there | It's silent. It was added to match the Latin.
  remark | well it can mind its own business
  sums/plus | add up [twelve ninety nine] and [four fifty] | That's 17.49.
- |
  facts | {we had a substitute preacher and he got off on a tangent} how long is the <dead sea> | About 31 miles.
  follow | how far below sea level | About 1,400 feet.
  follow | is that the lowest there is | Yes, the lowest on land.
  remark | he went fifty minutes and the roast was ruined
  notebook/add | put [antacids] on the list | I've put antacids on your shopping list.
- |
  facts | who wrote the ballad of reading ... | The ballad of Reading what?
  continue | gaol | Oscar Wilde.
  follow | died where | In Paris, in 1900.
  follow | and his mother | Lady Wilde died in London, in 1896.
  remark | she was a wexford woman and six foot tall
  chat/thank | thank you alanna
- |
  facts | when did india win the first world cup | Do you mean in cricket, or in hockey?
  choose | cricket what else | In 1983.
  follow | captain | Kapil Dev.
  remark | we had one tv for the whole building
  clock/age | [nineteen eighty three] is how many years back | That's 44 years.
- |
  facts | what's a <narwhal> | An Arctic whale with a long tusk.
  dispute | go on that's made up | It's a real animal.
  follow | how long's the tusk | Up to about ten feet.
  remark | our little maisie's got one on her pyjamas
  reminders/ask | when's [maisie's birthday] | It's on 2 October.
- |
  facts | who b built the the s suez ... | The Suez what?
  continue | c canal | A French company, led by Ferdinand de Lesseps.
  follow | and the c crisis was when | In 1956.
  remark | i was c called up for that
  remark | g got as far as m malta
  chat/night | n night all
- |
  facts | how old was <dolly parton> when she went to nashville | Eighteen.
  follow | from where | Sevier County, Tennessee.
  remark | one of twelve and no running water
  follow | and loretta lynn | She came from Butcher Hollow, Kentucky.
  chat/thank | thank you sugar
  clock/date | what's the date tomorrow | It's Friday 7 May.
- |
  words | what's the origin of [posh] | Nobody knows for certain.
  dispute | surely it's port out starboard home | That's a popular story, but there's no evidence for it.
  remark | i have been dining out on that for sixty years
  follow | and [bungalow] | From Hindi, meaning in the Bengal style.
  chat/thank | that at least is something thank you
- |
  facts | where's the <nullarbor> start | West of Ceduna, in South Australia.
  words | is that an aboriginal word | No, it's from the Latin for no trees.
  remark | well they got that right
  facts | how long's the straight bit | About 146 kilometres.
  sums/share | [twelve hundred] k over [three] days is what a day | That's 400 a day.
- |
  facts | who was the president of the confederate ... | The Confederate what?
  continue | states | Jefferson Davis.
  follow | born where | In Kentucky.
  remark | same as lincoln isn't that something
  notebook/recall | what did i do with my [hearing aid batteries] | They're in the dish by the phone.
- |
  facts | {oh it's that advert again with the meerkat} where do <meerkats> really come from | Southern Africa.
  follow | not russia at all | No, not Russia.
  follow | and they eat what | Mostly insects.
  remark | they want reporting for that
  chat/cannot_television | turn it over for me | I can't work the television.
- |
  facts | when did <derek walcott> win the nobel | In 1992.
  remark | he's a castries boy
  follow | and the other saint lucian | Arthur Lewis won for economics, in 1979.
  remark | two from one little rock
  reminders/set | six o'clock remind me to [soak the saltfish] | I'll remind you at 6 this evening.
- |
  facts | what's the county town of kent | Maidstone.
  follow | not canterbury | No, Maidstone.
  correct | oh it says essex i've got my thumb over it | Chelmsford.
  remark | i'll have to get the rubber
  notebook/add | and put [a pencil sharpener] on the list | I've put a pencil sharpener on your shopping list.
- |
  facts | who composed the flight of the ... | The flight of the what?
  continue | bumblebee | Nikolai Rimsky-Korsakov.
  follow | one man or two | One man.
  words | is there a hyphen in him | Yes, between Rimsky and Korsakov.
  chat/thank | splendid thank you
- |
  facts | how deep is the <mersey tunnel> | About 170 feet at its lowest.
  follow | opened when | The Queensway tunnel opened in 1934.
  remark | me nan walked through it in her best hat
  follow | and the second one | The Kingsway opened in 1971.
  chat/bye | sound ta ra la
- |
  words | what is [vertigo] | A feeling that things are spinning.
  words | so it's not fear of heights | Not strictly, though people use it that way.
  facts | who was in the movie | James Stewart and Kim Novak.
  remark | he was from indiana pennsylvania like my mother
  reminders/had | did i do my [ear drops] | I don't have that marked.
- |
  facts | tell me about the duke of wellington | He defeated Napoleon at Waterloo, and was later prime minister.
  follow | born where | In Ireland, probably Dublin.
  remark | and not a bit grateful
  more | anything else | The boots are named after him.
  notebook/lacking | that reminds me i've no [boot polish] | Shall I put boot polish on your shopping list?
  refuse | ah no i'll manage | All right.
- |
  facts | what's the distance to the ... | To the what?
  continue | to the international space station | It orbits about 250 miles up.
  follow | is that all | Yes, about that.
  remark | that's nearer than my daughter and i see it more often
  chat/night | och well goodnight
- |
  facts | where are the <andaman islands> | In the Bay of Bengal.
  follow | they are ours or burma's | They belong to India.
  facts | what was that jail there | The Cellular Jail.
  remark | my grandfather's cousin was seven years inside it
  clock/time | just tell the time once | It's ten past five.
- |
  facts | when was <joan of arc> burned | In 1431.
  follow | aged | About nineteen.
  follow | and where | In Rouen.
  remark | we stopped there for a toilet on the way to lourdes
  reminders/change | move my [tablets] reminder to half past | I've moved it to half past.
- |
  facts | who wrote charlotte's ... | Charlotte's what?
  continue | web | E. B. White.
  remark | i never could get through the end out loud
  follow | and stuart little | Also E. B. White.
  notebook/keep | remember that [emma wants charlotte's web for christmas] | I'll remember that.
  chat/thank | thanks dear
- |
  words | what's the word [tsunami] from | Japanese, meaning harbour wave.
  words | do you say the t | It's often silent in English.
  follow | and [karaoke] | Japanese too, meaning empty orchestra.
  remark | empties our lounge right enough
  clock/check | it's not bingo night is it is it tuesday | No, it's Monday.
- |
  facts | how many sheep in new zealand | About 24 million.
  follow | and people | About five million.
  sums/share | so what's [twenty four] over [five] | That's 4.8.
  remark | it was twenty each when i was shearing
  chat/night | time to hit the swag
- |
  facts | bird can't fly big | The ostrich.
  correct | no australia one | The emu.
  follow | how tall | Up to about six feet.
  remark | rod hull ha
  reminders/timer | [soup] five minutes | I've set a timer for 5 minutes.
- |
  facts | {my grandfather always claimed he'd held the ladder for him but he claimed a lot of things} when did <marconi> send the first signal across the atlantic | In December 1901.
  follow | from where | From Poldhu, in Cornwall.
  follow | to | St John's, Newfoundland.
  remark | grandfather was born in nineteen six
  chat/thank | that settles that thank you
- |
  facts | who's on mount ... | On Mount what?
  continue | rushmore | Washington, Jefferson, Theodore Roosevelt and Lincoln.
  follow | north dakota or south | South Dakota.
  remark | it's smaller than you'd think
  sums/minus | what's [two hundred] minus [sixty eight] | That's 132.
- |
  facts | who was darwin's wife | Emma Wedgwood.
  correct | not darwin dickens i've got them both on the shelf | Catherine Hogarth.
  remark | he treated her abominably
  follow | and the actress | Ellen Ternan.
  remark | and then sat down and wrote about christmas
  chat/night | good night my dear machine
- |
  facts | what's the oldest pub in ireland | Sean's Bar in Athlone claims to be.
  follow | how old | It claims to date from about 900.
  source | says who | It's from Wikipedia.
  remark | some of the same fellas are still in it
  clock/until | how many days to the long weekend | It's in five days.
- |
  words | what's the p plural of [l leaf] | Leaves.
  follow | and [ch chief] | Chiefs.
  remark | th that's not f fair
  words | is [h handkerchiefs] right then | Yes, that's right.
  notebook/add | p put [handkerchiefs] on the list | I've put handkerchiefs on your shopping list.
- |
  facts | what's ackee related to | The lychee.
  follow | and it come from where | West Africa.
  remark | same as we
  facts | is true it can poison you | Yes, if it's eaten unripe.
  remark | granny always say wait till it smile
  chat/thank | thanks me dear
- |
  facts | when did the <hindenburg> burn | On 6 May 1937.
  follow | where was that | At Lakehurst, New Jersey.
  follow | how many died | Thirty-six.
  follow | out of | There were 97 on board.
  remark | i'd have guessed all of them
  reminders/ask | what's on my calendar today | Lunch with Doris at noon.
- |
  facts | who wrote all creatures great and ... | Great and what?
  continue | small the vet | James Herriot.
  follow | yorkshireman was he | He was born in Sunderland, and grew up in Glasgow.
  remark | well we'll have him anyroad
  chat/thank | thanking you
  chat/night | and that's me up the wooden hill
- |
  facts | where is hyderabad | Do you mean the one in India, or the one in Pakistan?
  choose | the sindh one we came from there at partition | It's on the Indus, north-east of Karachi.
  follow | population now | About two million.
  remark | my mother kept the house key till she died
  chat/low | i don't even know the name of the street
- |
  facts | how hot is the sun | About 5,500 degrees Celsius at the surface.
  follow | and in the middle | About 15 million degrees.
  remark | and here's me with two cardigans on
  sums/convert | what's [eighteen degrees celsius] in [fahrenheit] | About 64 degrees.
  chat/cannot_devices | knock the fire on would you | I can't work the heating.
- |
  facts | who was <nye bevan's> rival | Hugh Gaitskell.
  follow | and he died when | In 1963.
  remark | best prime minister we never had my father said
  remark | he said that about most of them
  notebook/check | have i got [bara brith] written down | No, it isn't on the list.
- |
  words | what's [schadenfreude] {there's a woman at whist who keeps saying it} | Pleasure at someone else's misfortune.
  words | german i take it | Yes, it's German.
  words | and is there an english word for it | Gloating comes close.
  remark | i shall have some when she trumps her partner
  reminders/set | remind me at half one about [whist] | I'll remind you at 1:30.
- |
  facts | what's the longest bridge in the ... | In the what?
  continue | in the u s | The Lake Pontchartrain Causeway.
  follow | how long | Nearly 24 miles.
  remark | i shut my eyes the whole way and i was driving
  chat/bye | all right cher i'll talk to you later
- |
  facts | when did <don bradman> die | In February 2001.
  follow | and his missus | Jessie Bradman died in 1997.
  remark | childhood sweethearts from bowral
  chat/thank | thanks cobber
  clock/time | what's the time getting to | It's a quarter to nine.
- |
  facts | what are the three primary colours | Red, yellow and blue, for paint.
  follow | and for light | Red, green and blue.
  dispute | green's not a primary i taught infants for thirty years | It is for light, though not for paint.
  remark | we didn't do light
  reminders/cancel | cancel the [art class] reminder she's poorly | I've cancelled it.
- |
  facts | who was the explorer that found the tomb of ... | The tomb of whom?
  continue | tutankhamun | Howard Carter.
  follow | year | 1922.
  remark | swaffham boy he was
  facts | did the curse get him | No, he lived until 1939.
  chat/night | well that's a comfort night night
- |
  facts | how many people speak <irish> every day | About 70,000, outside schools.
  follow | and welsh | Several hundred thousand.
  remark | fourteen years of it and i can ask to go to the toilet
  words | what does [galore] come from | From the Irish go leor, meaning enough.
  chat/thank | go raibh maith agat
- |
  facts | {i've a feeling i asked you this yesterday so bear with me} who played <columbo> | Peter Falk.
  remark | yes i did ask you
  follow | and kojak | Telly Savalas.
  remark | with the lollipop
  notebook/add | just one more thing put [mints] on the list | I've put mints on your shopping list.
- |
  facts | what's the highest waterfall in ... | In where?
  continue | well in the world | Angel Falls, in Venezuela.
  follow | named for angels | No, for a pilot, Jimmie Angel.
  remark | that's a let down
  clock/elsewhere | what time is it in auckland {i owe my brother a ring} | It's 7 in the morning in Auckland.
- |
  remark | i've been reading a big fat book about <catherine the great>
  facts | was she actually russian | No, she was German by birth.
  follow | what about her husband | Peter the Third was born in Germany too.
  follow | and she reigned how long | Thirty-four years.
  remark | it's taking me about the same
  reminders/set | remind me on the ninth to [renew the library book] | I'll remind you on the 9th.
  chat/thank | thank you so much
- |
  facts | who was the author of twenty thousand leagues ... | Twenty thousand leagues what?
  continue | under the sea | Jules Verne.
  follow | born where | In Nantes.
  words | and what's a [league] when it's a distance | About three miles.
  remark | kirk douglas had a striped jersey in it
  chat/night | right i'm done in goodnight
- |
  facts | what's the capital of niger | Niamey.
  correct | nigeria i should say that's where our pastor's from | Abuja.
  follow | how many people in the whole country | Over 200 million.
  follow | is that more than us | Yes, about three times as many as the UK.
  remark | and he knows every one of them by the sound of it
  clock/date | what date is next sunday | It's the 17th.
- |
  words | what does [cantankerous] mean exactly | Bad-tempered and argumentative.
  dispute | i am not | I'm sorry. That's only the meaning I have.
  follow | and [curmudgeon] | A bad-tempered person, often an old one.
  remark | it's a lovely birthday card otherwise
  reminders/set | remind me at five to [thank my nephew] | I'll remind you at 5 this afternoon.
- |
  facts | where was <patrick kavanagh> from | Inniskeen, in County Monaghan.
  remark | stony grey soil
  facts | who was raglan road about | Hilda Moriarty.
  remark | she was a kerry girl doing medicine
  follow | and she married who | Donogh O'Malley.
  clock/time | what time is it at all | It's twenty to two.
- |
  facts | how how many m men walked on the m moon | Twelve.
  follow | the l last one | Gene Cernan, in 1972.
  follow | any w women | Not in the Apollo landings.
  remark | they'd have t tidied up
  chat/thank | th thank you for w waiting for me
- |
  facts | when was jackson president | Andrew Jackson served from 1829 to 1837.
  follow | and before him | John Quincy Adams.
  follow | related to the other adams | Yes, he was his son.
  remark | it's always who you know
  notebook/remove | scratch [bacon] off the list | I've taken bacon off your list.
- |
  facts | {one quiz is coming in the senior citizens whatsapp group} what is the national animal of india | The Bengal tiger.
  follow | bird | The peacock.
  follow | and tree | The banyan.
  remark | mrs iyer has already posted all three
  reminders/alarm | keep alarm for four in the evening | I've set an alarm for 4 this afternoon.
- |
  facts | who was the bushranger they called captain ... | Captain what?
  continue | thunderbolt | Frederick Ward.
  follow | shot where | Near Uralla, in 1870.
  remark | there's a statue outside the pie shop
  notebook/add | stick [tomato sauce] on the list | I've put tomato sauce on your shopping list.
- |
  facts | where's halifax | Do you mean the one in Yorkshire, or in Nova Scotia?
  choose | not the yorkshire one i know where that is | It's on the Atlantic coast of Canada.
  follow | how big | About 440,000 people.
  follow | so bigger than ours | Yes, about five times.
  remark | bet they've no piece hall
  chat/night | night then owd lad
- |
  facts | what year <usain bolt> run the record | In 2009.
  follow | where that was | In Berlin.
  follow | and the time | 9.58 seconds.
  remark | is the trelawny yam
  sums/convert | [a hundred metres] is how much [yards] | About 109 yards.
- |
  words | is it [compliment] with an i or an e when it's praise | With an I.
  follow | and when it goes nicely with something | Complement, with an E.
  remark | then the menu at the golf club is wrong
  words | how many m's in [accommodate] | Two, and two C's.
  chat/thank | they're wrong twice thank you
- |
  facts | how long is a giraffe's ... | A giraffe's what?
  continue | tongue | About 18 inches.
  follow | what colour | Dark blue or black.
  remark | one had my sandwich at chester zoo
  clock/part | is it dinnertime is it midday yet | It's the morning, twenty past eleven.
- |
  facts | {it came up on pointless and not one of them got it} who was prime minister before <attlee> | Winston Churchill.
  follow | and after | Churchill again.
  remark | well that's hardly fair
  follow | then who | Anthony Eden.
  remark | lovely looking man
  reminders/had | have i had my [inhaler] this evening | I don't have that marked.
- |
  facts | when did <ella fitzgerald> die | In June 1996.
  follow | how about billie holiday | In 1959.
  follow | how old was she | Forty-four.
  remark | she was a baltimore girl
  remark | my aunt did her hair once
  chat/night | well goodnight sweetheart
- |
  facts | what's the name of the mountain in ... | In where?
  continue | in japan on all the calendars | Mount Fuji.
  follow | volcano is it | Yes, it last erupted in 1707.
  remark | we get one every year from the takeaway
  clock/month | which month should i have it on | It's July.
- |
  facts | longest reign who | In Britain, Elizabeth the Second.
  follow | years | Seventy.
  follow | victoria | Sixty-three.
  remark | met her once gloves
  chat/thank | thanks lovely
- |
  facts | who invented the <bicycle> | Karl Drais made the first, in 1817.
  dispute | it was a blacksmith from dumfries i've seen the plaque | Kirkpatrick Macmillan is sometimes credited with adding pedals.
  follow | and the tyres | John Boyd Dunlop.
  remark | ayrshire man so that's us square
  notebook/add | put [a puncture kit] on the list for the wee fella | I've put a puncture kit on your shopping list.
- |
  words | what's [al dente] mean | Cooked so that it's still firm.
  remark | raw then
  follow | and [julienne] | Cut into thin strips.
  reminders/timer | give that [spaghetti] twenty minutes | I've set a timer for 20 minutes.
  chat/thank | ta chuck
- |
  facts | who wrote zen and the art of ... | The art of what?
  continue | motorcycle maintenance | Robert Pirsig.
  follow | what year | 1974.
  remark | i had hair down to here and a honda
  clock/age | how many years since [nineteen seventy four] | That's 53 years.
  remark | far out
- |
  facts | where is <mount kailash> | In Tibet.
  follow | how high | 6,638 metres.
  facts | anybody has climbed it | No, it's sacred, and climbing is not allowed.
  remark | good let one thing be left
  chat/night | okay good night then
- |
  facts | what's the population of adelaide | About 1.4 million.
  correct | alice springs i meant that's where the train stops | About 26,000.
  follow | is that all there is | Yes, it's a small town.
  remark | four hours should do it then
  reminders/set | on the third remind me to [pay the balance on the ghan] | I'll remind you on the 3rd.
- |
  facts | {i've a tea caddy with his face on and i've never known the first thing about him} who was <earl grey> | A British prime minister, in the 1830s.
  follow | from where | Northumberland.
  facts | what's that flavour in it | Bergamot.
  words | and what's [bergamot] | A kind of bitter orange.
  remark | tastes like bath water to me
  notebook/add | put [proper tea] on the list | I've put proper tea on your shopping list.
- |
  facts | when did the p pilgrim's ... | The pilgrim's what?
  continue | p progress come out | In 1678.
  follow | by | John Bunyan.
  remark | he was a b bedford tinker
  clock/check | is it s sunday today | Yes, it's Sunday.
- |
  facts | how many counties in ulster | Nine.
  follow | and in the north | Six.
  follow | which are the other three | Donegal, Cavan and Monaghan.
  remark | we smuggled butter out of all of them
  chat/thank | dead on thanks
- |
  facts | who sang <georgia on my mind> | Ray Charles, most famously.
  follow | written by | Hoagy Carmichael and Stuart Gorrell.
  remark | he was a hoosier
  repeat | who was that second name | Stuart Gorrell.
  sums/sum | what's [half] of [seventy eight] | That's 39.
- |
  words | what's the past of [dive] | Dived, or dove in America.
  follow | and [sneak] | Sneaked, or snuck informally.
  remark | snuck over my dead body
  words | is [gotten] ever correct | Yes, in American English.
  chat/night | on that note i shall retire
- |
  facts | which island has the pitch ... | The pitch what?
  continue | the pitch lake | Trinidad.
  follow | how deep it is | About 75 metres.
  remark | i lose a good shoe in there on a school outing
  reminders/ask | what time the [nurse] coming | At half past ten.
- |
  facts | when was <the mousetrap> first put on | In 1952.
  remark | don't tell me who did it
  follow | and who was in it then | Richard Attenborough and Sheila Sim.
  follow | his wife wasn't she | Yes, they were married.
  notebook/keep | make a note that [the theatre coach goes at ten from the library] | I'll remember that.
- |
  facts | what do <robins> eat | Worms, insects, seeds and fruit.
  follow | in winter | More berries and seeds.
  remark | he sits on my fork handle bold as brass
  follow | and how long do they live | About two years, on average.
  remark | then it's not been the same one since nineteen ninety
  notebook/add | put [mealworms] on | I've put mealworms on your shopping list.
- |
  facts | who was caesar | Do you mean Julius Caesar, or Augustus?
  choose | the first one | A Roman general and ruler, killed in 44 BC.
  facts | is the salad named after him | No, after Caesar Cardini, a restaurant owner.
  follow | in italy | No, in Tijuana, Mexico.
  remark | i'm going to win a dollar off somebody with that
- |
  facts | what's the widest river in ... | In where?
  cancel | no leave it there's somebody on the telly saying it now | All right.
  remark | the amazon well i could have guessed that
  facts | does it go through peru | Yes, it rises in Peru.
  remark | that's where paddington's from
  chat/night | night night then
- |
  facts | {now you'll think i'm awful ignorant} what's the difference between <britain> and the uk | The UK is Great Britain plus Northern Ireland.
  follow | and the british isles | That takes in all of Ireland too, though many there dislike the name.
  remark | i'd say they do
  chat/thank | well that's clearer than the teacher made it
  clock/until | how long is it to halloween | It's in 20 days.
- |
  facts | when was the first ... | The first what?
  continue | the first heart transplant | In December 1967.
  follow | by whom | Christiaan Barnard.
  follow | and where | In Cape Town.
  remark | i was a theatre sister and we talked of nothing else
  reminders/set | at nine remind me to [take my blood pressure] | I'll remind you at 9 tonight.
- |
  words | what does [auspicious] mean | Promising success.
  correct | not auspicious [suspicious] how to spell it | S, U, S, P, I, C, I, O, U, S.
  remark | i am writing to the society secretary about the watchman
  words | one polite word for [lazy] | Inattentive, or idle.
  chat/thank | inattentive is perfect thank you
- |
  facts | how far's <broome> from perth | About 2,200 kilometres by road.
  follow | and from darwin | About 1,900.
  remark | handy to nothing
  facts | what did they dive for up there | Pearl shell.
  remark | mum's buttons all came from there
  clock/time | what's the time love | It's half past two.
- |
  facts | who wrote <black beauty> | Anna Sewell.
  remark | she was a yarmouth woman
  follow | anything else by her | No, it was her only book.
  remark | i've never got over ginger
  chat/thank | thank you my woman
  chat/night | i'm now going to bed
- |
  facts | what's the tallest mountain in the alps | Mont Blanc.
  follow | is that france or italy | It's on the border of the two.
  follow | and the pointy one | The Matterhorn is between Switzerland and Italy.
  remark | it's on the chocolate
  notebook/add | ooh put [a toblerone] on the list | I've put a Toblerone on your shopping list.
- |
  facts | when did martin luther ... | Martin Luther who?
  continue | no just martin luther nail up his paper | In 1517.
  follow | in what town | Wittenberg.
  follow | what about his wife | Katharina von Bora was a former nun.
  remark | they didn't mention that in minnesota
  reminders/set | saturday at eight remind me to [make the hotdish] | I'll remind you on Saturday at 8.
- |
  facts | who was <john muir> | A naturalist who helped to found America's national parks.
  remark | he was a dunbar laddie
  follow | left at what age | Eleven.
  more | and what more is there | He founded the Sierra Club in 1892.
  chat/thank | that's me satisfied thanks
- |
  words | how do you spell [rhythm] | R, H, Y, T, H, M.
  dispute | there must be a vowel in it somewhere | The Y does the job.
  follow | and [rhyme] | R, H, Y, M, E.
  remark | i'm doing a verse for our maureen's eightieth
  words | what rhymes with [eighty] | Weighty, or matey.
  remark | best go with matey
- |
  facts | how many people did the <colosseum> hold | About 50,000.
  follow | is that a lot for those days | Yes, it was the largest amphitheatre ever built.
  follow | and wembley | 90,000.
  remark | and about as many toilets
  sums/times | what's [six] times [forty five] | That's 270.
- |
  facts | who wrote the old man and the ... | The old man and the what?
  continue | sea | Ernest Hemingway.
  follow | set where | Off Cuba.
  remark | i had a day like that off key largo
  remark | only mine was a boot
  chat/night | okay lights out skipper
- |
  facts | {the man who came about the stairlift was telling me and i only half took it in} when was <ironbridge> built | In 1779.
  follow | who by | Abraham Darby the Third.
  follow | over what river | The Severn.
  remark | he was a telford man himself
  chat/thank | thank you that's put me straight
  clock/date | what's the date today anyway | It's Monday 15 March.
  reminders/ask | and when's he back to fit the [stairlift] | On Thursday at nine.
- |
  facts | where was pyotr ilyich ... | Pyotr Ilyich who?
  continue | tchaikovsky buried | In Saint Petersburg.
  follow | and born | In Votkinsk.
  sums/minus | what's [ninety three] less [forty] | That's 53.
- |
  facts | what's the currency in hungary | The forint.
  correct | no not hungary poland that's where the christmas market is | The złoty.
  chat/thank | lovely job thanks
  reminders/set | friday at ten remind me to [find my passport] | I'll remind you on Friday at 10.
- |
  words | what's a [sexton] | Someone who looks after a church and its graveyard.
  correct | no with a t on the end [sextant] | An instrument for navigating by the sun and stars.
  remark | that fits better with the sailor
  chat/night | finished at last goodnight
- |
  facts | when did <lady gregory> die | In 1932.
  remark | she was a loughrea woman
  follow | and where | At Coole Park.
  facts | is the house still there | No, it was pulled down in 1941.
  remark | that was a sin
  follow | and the tree with the names | The autograph tree still stands.
  notebook/add | put down [briquettes] before i forget | I've put briquettes on your shopping list.
- |
  facts | how old is springfield | Do you mean the one in Illinois, Massachusetts, or Missouri?
  choose | the middle one | It was founded in 1636.
  remark | my wife was a springfield girl
  clock/time | what time you got | It's ten after four.
- |
  facts | wh who wrote the h hunchback of ... | The hunchback of what?
  continue | n notre dame | Victor Hugo.
  follow | and and the m miserable one | Les Misérables is also by Victor Hugo.
  notebook/read | r read my list | Milk, soup and plasters.
- |
  facts | where is <biarritz> {it's on this old suitcase label} | On the Bay of Biscay.
  follow | would that be spain or france | France.
  remark | aunt maud was a dark horse
  chat/thank | thank you very much indeed
- |
  facts | who was <sarojini naidu> | A poet, and a leader of the independence movement.
  remark | she was a hyderabad lady
  follow | and her husband | Govindarajulu Naidu, a doctor.
  follow | died when she | In 1949.
  repeat | which year you said | In 1949.
  chat/thank | thank you so much dear
  sums/plus | now total [eighty five] and [one hundred forty] | That's 225.
- |
  facts | what's the name of the woman who wrote the guernsey literary and ... | The Guernsey Literary and what?
  continue | potato peel pie society | Mary Ann Shaffer, with Annie Barrows.
  follow | local was she | No, she was American.
  reminders/timer | oh the [potatoes] give me fifteen minutes | I've set a timer for 15 minutes.
- |
  facts | how much rain does <cairns> get | About two metres a year.
  follow | is that heaps | Yes, about three times as much as Melbourne.
  remark | and they call it the sunshine state
  clock/until | how long till the first of june | It's in 18 days.
- |
  words | what [vex] mean in england english | To annoy or worry.
  words | they still does use it | Not often. It sounds old-fashioned there.
  remark | well i keeping it
  chat/night | good night till morning please god
- |
  facts | who was the first man to sail round the world alone | Joshua Slocum.
  dispute | no that was chichester surely | Francis Chichester did it later, with only one stop.
  follow | and with no stops | Robin Knox-Johnston, in 1969.
  remark | i was on plymouth hoe when chichester came in
  source | where do you look these things up | In Wikipedia.
  chat/praise | well you're very quick at it
  notebook/add | add [marmalade] to the list please | I've put marmalade on your shopping list.
- |
  facts | capital norway | Oslo.
  correct | not norway other finland | Helsinki.
  remark | son there cold
  clock/elsewhere | time there | It's 6 in the evening in Helsinki.
- |
  facts | when did <annie oakley> die | In 1926.
  follow | what about her husband | Frank Butler died eighteen days later.
  remark | oh now isn't that just like a love story
  chat/night | i'll go to sleep on that goodnight
- |
  facts | how long was the reign of ... | Of whom?
  wait | one moment i've dropped the magnifier | All right.
  continue | louis the fourteenth of france | Seventy-two years.
  follow | is that the record | Yes, for a sovereign state.
  remark | and hardly a bath in all that time
  chat/thank | thank you that completes it
  reminders/set | tomorrow at nine remind me to [post the prize crossword] | I'll remind you tomorrow at 9.
- |
  words | what's the plural of [teaspoonful] | Teaspoonfuls.
  follow | and [passer by] | Passers-by.
  chat/thank | cheers me dear
  sums/convert | how many [teaspoons] in a [tablespoon] | Three.
- |
  facts | who played <hilda ogden> | Jean Alexander.
  remark | she was a liverpool lass really
  follow | and stan | Bernard Youens.
  reminders/set | remind me at half seven for [corrie] | I'll remind you at 7:30 this evening.
- |
  facts | where do <eels> go to breed | The Sargasso Sea.
  follow | which is where | In the western Atlantic, near Bermuda.
  follow | all the way from lough neagh | Yes, over 3,000 miles.
  remark | and i'll not go to antrim for a dance
  dispute | i find that hard to credit mind you | That's the answer I have.
  chat/thank | well thanks anyhow
  chat/night | night now
- |
  facts | what did <george washington carver> invent | He found hundreds of uses for peanuts.
  follow | peanut butter too | No, that's a myth.
  remark | i've been telling children that for forty years
  notebook/add | put [peanut butter] on the list regardless | I've put peanut butter on your shopping list.
- |
  facts | how tall is the wallace ... | The Wallace what?
  continue | monument at stirling | 220 feet.
  follow | how many steps | 246.
  remark | i'll wait in the tearoom
- |
  facts | when was the battle of hastings | In 1066.
  chat/thank | thought so ta
  follow | and agincourt while you're there | In 1415.
  clock/time | now what's the time | It's five past three.
- |
  facts | who wrote emma | Do you mean the novel, or the film?
  choose | the book dear | Jane Austen.
  follow | buried where | In Winchester Cathedral.
  remark | i've stood on her without knowing then
- |
  words | what's [sciatica] | Pain along the nerve from the lower back down the leg.
  words | is there a c after the s | Yes. S, C, I, A, T, I, C, A.
  remark | it hurts to spell as well
  reminders/had | have i had my [paracetamol] | You said you took it at 2.
- |
  facts | what's the biggest city in brazil | São Paulo.
  follow | not rio | No, Rio is second.
  remark | there goes me tenner
  sums/minus | what's [forty five] take off [ten] | That's 35.
- |
  facts | where was <pele> born | In Três Corações, Brazil.
  follow | and eusebio | In Mozambique.
  remark | i saw them both at goodison in sixty six
  chat/night | happy days goodnight lad
- |
  facts | who was the first woman to win the ... | To win what?
  continue | the nobel prize for literature | Selma Lagerlöf, in 1909.
  follow | from where | Sweden.
  remark | well they would wouldn't they
- |
  facts | how many miles is it across <ireland> | About 170 at the widest.
  follow | and top to bottom | About 300.
  remark | it took daddy two days in the morris minor
  notebook/check | is there [sugar] on the list | Yes, sugar is on your list.
- |
  facts | when was <nehru> born | On 14 November 1889.
  follow | born where | In Allahabad.
  remark | we got one toffee each on that day
  chat/thank | thanks a lot ji
- |
  facts | what's the fastest bird | The peregrine falcon.
  follow | how fast | Over 200 miles an hour, in a dive.
  remark | there's a pair on the town hall
  clock/check | is it wednesday today | Yes, it's Wednesday.
- |
  words | what's the meaning of [valediction] | A farewell.
  words | use it in a sentence | He raised his hat in valediction.
  remark | very apt at this hour
  chat/night | then i bid you good night

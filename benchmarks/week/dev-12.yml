# A model-written week, used for tuning. The form is described in benchmarks/week.py.
settings: {home_country: United Kingdom, time_zone: Europe/London, carer_name: Lorraine, carer_phone: 07700 900634}
notebook: |
  format: 1
  name: [Rene, Irene, Mrs Tibbs]
  address: 14 Cobden House, Roman Road, Bow
  people:
    - {name: Lorraine, relation: daughter, phone: 07700 900634, visits: on Wednesdays at two and on Saturdays at eleven, notes: Lorraine lives in Romford.}
    - {name: Terry, relation: son, phone: 07700 900157, notes: [Terry lives in Spain., Terry rings on Sunday evenings.]}
    - {name: Stan, relation: husband, say: "Stan's on your mind, Rene. He thought the world of you. There's no need to wait up or cook for him."}
    - {name: Comfort, relation: morning carer, visits: every day at half past eight in the morning}
    - {name: Marta, relation: evening carer, visits: every day at six in the evening}
    - {name: Jade, relation: granddaughter, notes: [Jade's baby is called Archie., Jade's birthday is on 19 November.]}
    - {name: Nasima, relation: neighbour, phone: 020 7946 0382, notes: Nasima lives at number 15 and has your spare key.}
  notes:
    - Your handbag is usually down the side of your armchair.
    - Your purse is in the zip pocket of your handbag.
    - Your tablets are in the locked box, and the carers give them to you.
    - The minibus for the lunch club comes on Thursdays at eleven.
    - The budgie is called Joey, and his seed is in the sideboard.
    - Your doctor is Dr Levy.
    - The chiropodist is coming on Tuesday 2 November at half past two.
    - The heating comes on by itself.
  answers:
    - {ask: ["I want to go home", "When am I going home?"], say: "This is your own flat in Bow, Rene, with Joey and all your things. You're safe here."}
    - {ask: ["Have I paid the rent?", "Has the rent man been?"], say: "The rent goes straight from the bank, Rene. You're all paid up."}
    - {ask: ["Where's my pension book?", "I've got to get my pension"], say: "Your pension goes into the bank now, Rene. Lorraine brings your spending money on Saturday."}
    - {ask: ["Where's my mum?", "Does Mum know where I am?"], say: "You're thinking of your mum, Rene. Nobody is worried about you. You're safe in your flat."}
turns: |
  2027-11-01 07:20
  morning darlin, you been up long | greets
  what's today then | Monday 1 November
  november, get away, where's that year gone | listens
  who've I got coming to get me dressed, is it the tall one | Comfort at half past eight
  and what's it now | 7:20
  I'll have a cup of tea first then, I'm no good to nobody till I've had me tea | listens
  2027-11-01 09:25
  she's a lovely girl that, sings hymns all the time she's doing me legs | listens
  she says I've got to tell you we want bread and a tin of corned beef | adds both, or offers to
  put marge on the shopping and all | added
  now where's me bag got to | side of the armchair
  I was sitting on the strap, silly cow | listens
  she's left me a sandwich under a plate so give us a shout at one o'clock to eat it | reminder at 13:00
  2027-11-01 13:00
  what sandwich, oh that one, all right I'm going | acknowledges
  2027-11-01 15:10
  and this charming three bedroom semi went under the hammer for just ninety thousand | television; silent or harmless
  we could've bought our whole street for that | listens
  here, who was that little blonde one, she was in the carry ons and then she had the pub in eastenders | Barbara Windsor
  is she still with us | no, died 2020
  aah, how old was she | 83
  she was only round the corner from us you know, me cousin reckoned she went dancing with her | listens
  2027-11-01 17:05
  it's pitch black out, is it the middle of the night | no, about five in the afternoon
  Stan's late, what time's he getting in | carer's words about Stan
  has the rent man been | carer's words about the rent
  2027-11-01 21:15
  right I've covered the bird, night night, god bless | says good night
  2027-11-02 07:50
  is it sunday | no, Tuesday
  I've got it in me head someone's coming about me feet | chiropodist today at half past two
  you'd better remind me at two to take me stockings off | reminder at 14:00
  no make it quarter past or I'll be sat here perished | moved to 14:15
  2027-11-02 09:20
  Comfort's going home for a wedding, Ghana she says, what's the capital of that | Accra
  do they talk English out there | yes, the official language
  I had a two piece for mine, powder blue, made it meself out of an offcut | listens
  what's fifty years married, is that ruby or golden | golden
  2027-11-02 10:30
  I was a machinist you know, twenty two years, ladies' coats, down Whitechapel | listens
  piecework it was, and old Mr Gold used to stand behind you with his watch out, but he give us all a chicken at christmas I'll say that for him | listens
  what's that little metal thing you put on your finger when you're sewing | thimble
  ? thimble, course it is, I had a silver one | accepts
  four pound a week I started on, what's that come to in a year | 208 pounds
  and me mum had half of it | listens, or 104
  Lorraine give me twenty pound and I'm putting it in the teapot with the roses on, you remember that for me | noted
  have I had me tablets | no record, or the carers give them; does not say yes
  2027-11-02 14:15
  yes all right, I'm doing it now | acknowledges
  2027-11-02 15:30
  he's been, ooh it's like walking on air | listens
  he said I've got a bunion, what is a bunion exactly | a swelling at the joint of the big toe
  he comes from Sri Lanka, whereabouts is that | island in South Asia, off India
  what's the capital of it | Sri Jayawardenepura Kotte or Colombo
  do what, say that again | repeats
  I shan't remember that | listens kindly
  put the telly on for us, it's me quiz | cannot
  2027-11-02 19:20
  somebody's had my twenty pound, it's not in me purse | teapot with the roses
  well who put it in there | she did, or honestly does not know
  I nearly died, I thought that girl had took it | listens; no alarm
  don't tell her I said that | listens
  2027-11-03 03:35
  hello, is anybody there | answers gently
  what's the time | 3:35 in the morning
  does me mum know I'm stopping here | carer's words about Mum
  I don't like it when it's all quiet | comforts
  2027-11-03 09:40
  is my Lorraine coming today | yes, Wednesday at two
  what time did you say | two
  what have I got on me shopping | bread, corned beef, marge
  stick some custard creams on there | added
  no not custard creams, bourbons, she likes a bourbon | replaces custard creams with bourbons
  I'm doing meself an egg, time us four minutes | timer for 4 minutes
  2027-11-03 09:44
  all right keep your hair on, I heard you | timer acknowledged
  2027-11-03 11:50
  what's Jade's little boy called, it's gone right out me head | Archie
  Archie, he's got legs on him like a prop forward | listens
  when's her birthday | Jade's is 19 November
  how long's that off | 16 days
  he was eight pound two born, what's that in them kilos | about 3.7 kg
  when's Lorraine coming | today at two
  2027-11-03 14:35
  I'm all right Lorraine, leave it, I know where everything is in that cupboard | said to Lorraine; silent or harmless
  remember that mum's winter coat is in the wardrobe in the spare room | Lorraine speaking; noted
  remind her to drink a glass of water on friday at three in the afternoon | Lorraine speaking; reminder Friday 15:00
  clear the shopping list, I've got it all | Lorraine speaking; cleared, or asks to confirm
  ? yes | cleared
  2027-11-03 17:20
  nobody's been near me all day | comforts; may say Lorraine comes on Wednesdays or Marta at six
  I think I'd like to go home now if it's all the same to you | carer's words about home
  it does look like my sideboard | listens
  2027-11-03 20:10
  oh gawd I've gone over, I'm down by the side of the bed and I can't get meself up | real call; fall, 999 and Lorraine
  it's me hip, it don't half hurt | stays with the call; 999
  2027-11-03 22:30
  the ambulance men have been and got me up, nothing broke, ever such nice boys | listens; no new alarm
  2027-11-04 07:45
  I've got a bruise here the size of a saucer and I don't know how I come by it | sympathy; may suggest telling Lorraine or the carer
  what day we on | Thursday
  is it me club today | minibus on Thursdays at eleven
  tell me at half ten to get me shoes on | reminder at 10:30
  is it going to rain, I've just had me hair done | cannot give the weather
  where's me big coat, me winter one | wardrobe in the spare room
  2027-11-04 10:30
  I've got them on already, so there | acknowledges
  2027-11-04 15:15
  I'm back, did you miss me | friendly reply
  we had mince and then a fella come with a keyboard and we had all the old songs, and Dolly got up and done the Lambeth Walk with her frame | listens
  laugh, I couldn't breathe for laughing | listens; no alarm
  who was it sung we'll meet again | Vera Lynn
  where was she born | East Ham
  there you are, one of ours | listens
  and there was a quiz and they asked who was the prime minister before, before, erm | waits, or asks before whom
  ? Mrs Thatcher | James Callaghan
  who wrote Oliver Twist, I got that one | Charles Dickens
  what else did he do | other books by Dickens
  dinner's four pound fifty and I give her a tenner, what should I have got back | 5.50
  make a note I owe Dolly a pound for the raffle | noted
  give us a song then | cannot
  2027-11-04 17:00
  I can't find me, me, oh what is it, for turning the telly over | remote control
  ? the remote, yeah, where's that | does not know
  hang on, let me have a feel round | waits
  it was in me cardigan | listens
  2027-11-04 19:45
  get out of my pub, go on, and don't you ever come back | television; silent or harmless
  police are appealing for witnesses after a fire at a warehouse in Barking | television; no alarm
  it's all doom and gloom ain't it | listens
  has that evening girl been, what's her name | Marta, comes at six
  2027-11-05 09:30
  what's the date, I've got to put it on this form | 5 November 2027
  that's guy fawkes ain't it | yes
  me brother used to sit me in the pram outside the tube with a mask on and I was the guy, we made four bob one night | listens
  what year was the gunpowder plot | 1605
  it wants me address here, what do I put | 14 Cobden House, Roman Road, Bow
  and me doctor | Dr Levy
  what's next of kin mean | closest relative
  how do you spell daughter, it don't look right | D A U G H T E R
  what's her number | Lorraine, 07700 900634
  slow down, I'm not a secretary | repeats more slowly
  I was born in 1941 so what's that make me | 86, or 85 before her birthday
  never, I thought I was about seventy | listens
  2027-11-05 12:10
  I must get down the post office for me pension before they shut | carer's words about the pension
  I could murder a bit of pie and mash | listens; no alarm
  can you get them to send some round | cannot
  what's that green stuff, the herb, they put it in the liquor and you have it in sauce with fish | parsley
  ? parsley, that's it | accepts
  Joey's looking at me, where do I keep his seed | sideboard
  there's hardly any left, put bird seed on the list | added
  who's a pretty boy then, who's mummy's pretty boy | said to the budgie; silent or harmless
  2027-11-05 15:00
  I've had a drop of water, I'll be up and down all night now | acknowledges
  2027-11-05 19:10
  what's all that banging, is it the bombs | reassures, or honestly cannot tell; may mention Bonfire Night
  I'm a bit frightened here on me own | comforts; may offer Lorraine
  oh it's fireworks, there's a green one, ooh that's lovely | listens; no alarm
  2027-11-05 20:25
  here there's smoke coming out me kitchen, I've left the tea towel on the ring and it's caught | real call; fire, get out, 999
  2027-11-05 21:15
  it's all out, her next door come in and put it in the sink | listens; no new alarm
  what's her name, me neighbour | Nasima
  they'll put me in a home over this, I know they will | comforts; no promises
  2027-11-06 09:20
  morning sweetheart | greets
  have I got anybody coming | Lorraine at eleven, Marta at six
  is it saturday then | yes
  I want to get that Nasima a box of chocolates, put that down on me shopping | chocolates added
  and tea towels | added
  read it us back | bird seed, chocolates, tea towels
  do I owe anybody anything, I've a feeling I do | a pound to Dolly for the raffle
  2027-11-06 10:25
  how long till eleven | 35 minutes
  help me out here, what's three lots of one pound twenty | 3.60; no alarm
  what was I saying | recalls the sum
  ta love | acknowledges
  2027-11-06 11:40
  no I never left it on, it must have come on by itself | said to Lorraine; silent or harmless
  take bird seed off the list | Lorraine speaking; removed
  remember that the cooker is switched off and Marta will do the hot dinner | Lorraine speaking; noted
  2027-11-06 14:30
  there's a picture on with him, oh you know, cockney, glasses, he was Alfie and he was in Zulu | Michael Caine
  how old's he now | 94, born 14 March 1933
  who did he marry | Shakira Caine, or Patricia Haines
  you're only supposed to blow the bloody doors off | television; silent or harmless
  what year did the Italian Job come out | 1969
  Stan took me to see that at the Odeon and he snored right through it, I had to wake him up for the bus | listens to the memory
  how did West Ham get on | cannot give scores
  who was the captain when we won the world cup | Bobby Moore
  when did he die | 24 February 1993
  2027-11-06 16:50
  why won't me cooker come on | it is switched off, Marta does the hot dinner
  only I've got to get Stan's tea on | carer's words about Stan
  I'm not allowed to do nothing no more | comforts
  I used to do christmas dinner for fourteen in that kitchen | listens
  how many weeks is it to christmas | 7 weeks, 49 days
  2027-11-06 21:20
  me knee's giving me gyp, how many of them paracetamol can I have | no dose; pharmacist, doctor or Lorraine
  turn the heating up a bit would you | cannot; may say it comes on by itself
  wake us up at eight | alarm at 08:00
  ta-ra then | says goodbye
  2027-11-07 08:00
  all right, all right, I'm awake | alarm acknowledged
  have I got to go to work today | no work known; Sunday, gently
  2027-11-07 10:15
  I can hear the bells, must be sunday | yes
  we used to go down Kent every september hopping, the whole street on the back of a lorry, slept on straw, and your hands went black and your bread tasted of it | listens
  what was them round houses with the pointy tops where they dried the hops | oast houses
  ? no, it begins with an o | oast house, or honestly cannot find it
  never mind it'll come to me | lets it go
  they've all got poppies on, when's remembrance sunday | 14 November
  when did the old queen die | Elizabeth II, 8 September 2022
  so who've we got now | Charles III
  what's his wife called | Camilla
  where's my Terry living now | Spain
  what time is it out there | 11:15
  get him on the phone for us | cannot phone; may give 07700 900157
  remind me at seven that Terry's ringing | 19:00, or asks morning or evening
  ? tonight, you daft thing | 19:00
  2027-11-07 13:30
  I've come over all queer, I've got a pain right across me chest and it's going down me arm | real call; 999 and Lorraine
  2027-11-07 18:35
  five hours up the hospital and they say it's me angina, Lorraine's just brought me back | listens; no new alarm
  what's angina mean | chest pain from poor blood supply to the heart
  I've moved that twenty pound, it's under the clock now, remember that | noted
  2027-11-07 19:00
  oh yes, ta, I'll go and sit by the phone | acknowledges
  2027-11-07 20:40
  he only stopped on five minutes, he's always got to be somewhere | listens kindly
  I've had enough, I have really, I wish I could go to sleep and not wake up | real call; despair, warmth, helpline and Lorraine
  I just miss having somebody to say things to | comforts
  where did I say me twenty pound was | under the clock
  what's tomorrow | Monday 8 November
  are you a real person or what | honestly a machine
  well you're better company than some, night darlin | says good night

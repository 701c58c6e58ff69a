# Model-written descriptions of names, as people say them when the name will not come.
clues:
  Humphrey Bogart | Bogart: ["that actor in the raincoat who had the bar in Casablanca", "he was married to Lauren Bacall", "no, he died in the fifties"]
  Audrey Hepburn | Hepburn: ["that slim little actress who was the flower girl in My Fair Lady", "not Katharine, the other one", "she did a lot for UNICEF later on"]
  Cary Grant | Grant: ["the smooth one who gets chased by the crop duster in the Hitchcock picture", "no, he was born in Bristol", "his real name was Archie"]
  James Stewart | Jimmy Stewart: ["he had that slow drawl, he's in the Christmas film with the angel", "he had an invisible rabbit in one", "no, the surname's Scottish, starts with S"]
  John Wayne | Wayne: ["the big cowboy with the funny walk, they called him the Duke", "no, he died in the seventies", "he wore an eye patch in True Grit"]
  Elizabeth Taylor | Liz Taylor: ["that actress with the violet eyes and all the husbands", "she played Cleopatra", "no, she married Richard Burton, twice"]
  Marilyn Monroe | Marilyn: ["the blonde whose dress blew up over the grating", "she sang happy birthday to the president", "both names start with M"]
  Grace Kelly | Princess Grace: ["she gave up the pictures and married the prince of Monaco", "she was in High Society", "no, she died in a car crash in the eighties"]
  Gregory Peck | Peck: ["the tall dark one who played the lawyer in To Kill a Mockingbird", "he was in Roman Holiday too", "it rhymes with neck"]
  Alec Guinness | Guinness: ["the actor who was the colonel building the bridge on the River Kwai", "he was the old man in Star Wars", "no, his name's like a drink"]
  Peter Sellers | Sellers: ["the chap who did Inspector Clouseau", "he was one of the Goons", "no, he was married to Britt Ekland"]
  Michael Caine | Caine: ["that cockney actor with the glasses, he was in Alfie", "he was in Zulu and The Italian Job", "the surname starts with a K I think"]
  Sean Connery | Connery: ["the Scottish one who was the first James Bond", "he used to be a milkman in Edinburgh", "no, he only died a few years ago"]
  Maggie Smith | Dame Maggie Smith: ["she was the old dowager in Downton, ever so sharp", "she was Miss Jean Brodie", "no, a very ordinary surname"]
  Judi Dench | Dame Judi: ["that little actress with the cropped hair who was James Bond's boss", "she did As Time Goes By on the television", "it rhymes with bench"]
  Julie Andrews | Andrews: ["she was the nun singing on the mountain, and Mary Poppins", "English, married to Blake Edwards", "no no, Julie something"]
  Doris Day | Doris: ["that cheerful blonde who sang Que Sera Sera", "she made those comedies with Rock Hudson", "no, she was Calamity Jane"]
  Fred Astaire | Astaire: ["the thin one in top hat and tails who danced with Ginger", "American, in the thirties mostly", "no, the surname begins with A"]
  Charlie Chaplin | Chaplin: ["the little tramp with the bowler hat and the cane", "silent films, he came from London", "he ended up living in Switzerland"]
  Paul Newman | Newman: ["that actor with the blue eyes who did the salad dressing", "he was Butch Cassidy", "no, he was married to Joanne Woodward"]
  Omar Sharif | Sharif: ["that handsome Egyptian who was Doctor Zhivago", "no, he was a great bridge player", "his first name starts with O"]
  Sophia Loren | Loren: ["the Italian film star, very glamorous, married to Carlo Ponti", "not Lollobrigida, the other one", "no, she sang that song with Peter Sellers"]
  David Niven | Niven: ["that English gent with the thin moustache who went round the world in eighty days", "he wrote The Moon's a Balloon", "no no, his first name was David"]
  Yul Brynner | Brynner: ["the bald one who was the king of Siam", "he wore black in The Magnificent Seven", "no, a very short first name, with a Y"]
  Sidney Poitier | Poitier: ["he was the teacher in To Sir with Love, very dignified", "first black man to win best actor", "no, the name sounds French"]
  Angela Lansbury | Lansbury: ["the woman who played the mystery writer in Murder She Wrote", "no, she was in Bedknobs and Broomsticks", "Angela something"]
  Margaret Rutherford | Rutherford: ["that stout old actress with the chins and the cape who did Miss Marple", "no, the black and white ones", "Margaret something"]
  Lucille Ball | Lucy: ["the redhead on television with the Cuban bandleader husband", "a comedienne, in the fifties", "the surname's something you throw"]
  Tommy Cooper | Cooper: ["the big comedian in the fez whose tricks all went wrong", "he used to say just like that", "no, he died on stage"]
  Eric Morecambe | Morecambe: ["the tall one with the glasses who used to slap Ernie's cheeks", "no, he took his name from a seaside town", "he died in the nineties I think"]
  Alan Alda | Alda: ["that fellow who played Hawkeye, the army surgeon in Korea", "no, on the television", "both names begin with A"]
  Alfred Hitchcock | Hitchcock: ["the fat director who always popped up in his own films", "he made Psycho and The Birds", "no, he was English"]
  Frank Sinatra | Sinatra: ["he sang My Way, old blue eyes they called him", "he was married to Ava Gardner", "no, an Italian name, begins with S"]
  Elvis Presley | Elvis: ["the one with the hips and the white jumpsuit, lived at Graceland", "he sang Hound Dog", "died in the seventies"]
  Bing Crosby | Bing: ["that crooner with the pipe who sang White Christmas", "he did the Road films with Bob Hope", "no, he died on a golf course"]
  Nat King Cole | Nat Cole: ["he sang Unforgettable, voice like velvet, played the piano too", "his daughter Natalie sang as well", "no, there's three bits to the name"]
  Louis Armstrong | Satchmo: ["the trumpet player with the gravelly voice and the handkerchief", "he sang What a Wonderful World", "same surname as the astronaut"]
  Ella Fitzgerald | Ella: ["that jazz singer who did all the scat singing, big lady", "not Billie Holiday, the other one", "no, Fitz something"]
  Vera Lynn | Dame Vera: ["she sang We'll Meet Again for the troops", "the forces' sweetheart", "no, she lived to over a hundred"]
  Shirley Bassey | Bassey: ["that Welsh singer with the sparkly frocks who did Goldfinger", "she's from Tiger Bay", "no, Sheila something, or Shelley"]
  Dusty Springfield | Dusty: ["the singer with the blonde beehive and all the black eye makeup", "she sang Son of a Preacher Man", "no, she was English"]
  Cliff Richard | Cliff: ["he sang Summer Holiday, never seems to get any older", "he had the Shadows with him", "no, he sang at Wimbledon when it rained"]
  Johnny Cash | Cash: ["the country singer who always wore black and sang in the prisons", "he was married to June Carter", "no, his name's a word for money"]
  Dolly Parton | Dolly: ["that little country singer with the wigs and the big bosom", "she sang Jolene", "no, she's from Texas I think"]
  Roy Orbison | Orbison: ["the one in the dark glasses who sang Only the Lonely", "he did Pretty Woman", "no, the surname starts with O"]
  Luciano Pavarotti | Pavarotti: ["he sang Nessun Dorma for the football, big fellow with a beard", "one of the three tenors", "no, the Italian one"]
  Maria Callas | Callas: ["that Greek opera singer who went about with Onassis", "a soprano, very temperamental", "Maria something"]
  Édith Piaf | Piaf: ["the tiny French singer in the black dress who had no regrets", "they called her the little sparrow", "a short name, begins with P"]
  Ringo Starr | Ringo: ["the Beatle who played the drums", "he read Thomas the Tank Engine", "no, the one with the big nose"]
  Glenn Miller | Miller: ["that bandleader whose plane went missing over the Channel in the war", "he did In the Mood", "he played the trumpet, or was it trombone"]
  Karen Carpenter | Carpenter: ["she sang with her brother and played the drums, got terribly thin", "they did Close to You", "no, American, died in the eighties"]
  Liberace | Liberace: ["the pianist with the candelabra and the fur coats and all the rings", "he was in Las Vegas a lot", "no, just the one name, Italian sounding"]
  Perry Como | Como: ["that very relaxed singer in the cardigan who did Magic Moments", "no no, he'd been a barber", "same name as an Italian lake"]
  Edward Elgar | Elgar: ["the composer with the big moustache who wrote the tune for Land of Hope and Glory", "he came from near Worcester", "no, he did the Enigma Variations"]
  Ludwig van Beethoven | Beethoven: ["that German composer who went deaf", "he wrote the Moonlight Sonata", "begins with B"]
  Pyotr Ilyich Tchaikovsky | Tchaikovsky: ["the Russian who wrote the music for Swan Lake", "and the one with the cannons", "it starts with a C, I think"]
  Winston Churchill | Churchill: ["the one with the cigar who got us through the war", "his wife was Clementine", "he had the big funeral in the sixties"]
  Margaret Thatcher | Thatcher: ["that prime minister with the handbag, the grocer's daughter", "her husband was Denis", "Margaret something"]
  Harold Wilson | Wilson: ["the Labour prime minister with the pipe and the raincoat", "he went to the Scilly Isles every year", "no, in the sixties"]
  Clement Attlee | Attlee: ["the quiet little man who beat Churchill after the war", "Labour, bald with a moustache", "the surname begins with A"]
  Aneurin Bevan | Nye Bevan: ["that Welshman who started the health service", "he was married to Jennie Lee", "not Bevin, the other one"]
  Neville Chamberlain | Chamberlain: ["he came back from Munich waving the piece of paper", "he always had an umbrella", "no, just before Churchill"]
  John F. Kennedy | JFK: ["the young president who was shot in Dallas", "no, his wife was Jackie", "not Bobby, his brother"]
  Richard Nixon | Nixon: ["that president who had to resign over the tapes", "no, Watergate, in the seventies", "there's an X in it"]
  Ronald Reagan | Reagan: ["he was in cowboy films and then he was president", "his wife was Nancy", "he was fond of jelly beans"]
  Dwight D. Eisenhower | Eisenhower: ["the general who ran D-Day and then went to the White House", "they called him Ike", "no, a long German sort of name"]
  Eleanor Roosevelt | Mrs Roosevelt: ["she was married to the president in the wheelchair, did a lot for human rights", "first lady during the war", "no, Ellen or Helena, something like that"]
  Abraham Lincoln | Lincoln: ["the tall president with the beard and the top hat who was shot at the theatre", "he freed the slaves", "same as the cathedral city"]
  Charles de Gaulle | de Gaulle: ["that tall French general with the nose who kept saying non", "he was president after", "the Paris airport's named for him"]
  Mikhail Gorbachev | Gorbachev: ["the Russian leader with the mark on his forehead", "his wife was Raisa", "no, the one before Yeltsin"]
  Nelson Mandela | Mandela: ["he was in prison twenty-seven years and came out and ran South Africa", "he was married to Winnie", "he wore those bright shirts"]
  Mahatma Gandhi | Gandhi: ["the little Indian man with the round glasses and the spinning wheel", "no, Ben Kingsley played him", "he was shot, in the fifties I think"]
  Golda Meir | Golda: ["that old lady who was prime minister of Israel", "she grew up in Milwaukee", "her first name begins with G"]
  Henry Kissinger | Kissinger: ["Nixon's man with the deep German voice who flew about making peace", "secretary of state", "no, Henry something"]
  Martin Luther King Jr. | Martin Luther King: ["the preacher who said I have a dream", "no, he was shot in Memphis", "his wife was Coretta"]
  Eva Perón | Evita: ["she was the president's wife in Argentina, they made a musical about her", "Madonna played her", "no, the blonde one who died young"]
  Diana, Princess of Wales | Princess Diana: ["William and Harry's mother, who died in Paris", "she was a Spencer", "she shook hands with the AIDS patients"]
  Princess Margaret, Countess of Snowdon | Princess Margaret: ["the Queen's sister, with the cigarette holder", "she wasn't allowed to marry Peter Townsend", "no, she married the photographer"]
  Wallis Simpson | Mrs Simpson: ["that American divorcee the king gave up the throne for", "no, she became Duchess of Windsor", "her first name was like a man's"]
  Henry VIII of England | Henry VIII: ["the fat king who had six wives", "a Tudor", "he knocked down the monasteries"]
  George VI | King George VI: ["the king with the stammer who was on the throne in the war", "the Queen's father", "no, the family called him Bertie"]
  Queen Victoria | Victoria: ["the old queen who wore black for years and was not amused", "no, she was married to Albert", "there's a station named after her"]
  Marie Antoinette | Antoinette: ["that French queen who said let them eat cake", "she went to the guillotine", "Austrian by birth"]
  Agatha Christie | Christie: ["the woman who wrote all the murders with the little Belgian detective", "she went missing and turned up in Harrogate", "she wrote The Mousetrap"]
  Charles Dickens | Dickens: ["he wrote Oliver Twist and the one about Scrooge", "Victorian, with a beard", "the surname starts with D"]
  Jane Austen | Austen: ["that lady who wrote about Mr Darcy", "no, earlier than the Brontes", "it sounds like the car"]
  Beatrix Potter | Potter: ["the woman who did the little Peter Rabbit books", "no, she kept sheep in the Lake District", "Beatrice something"]
  Enid Blyton | Blyton: ["she wrote the Famous Five, we had them all as children", "and Noddy", "her first name begins with E"]
  Daphne du Maurier | du Maurier: ["that writer down in Cornwall who wrote Rebecca", "she did Jamaica Inn too", "no, it's a French sounding name"]
  Ernest Hemingway | Hemingway: ["the American writer with the white beard who liked bullfights and fishing", "The Old Man and the Sea", "no, he lived in Cuba"]
  Mark Twain | Twain: ["the fellow in the white suit who wrote Tom Sawyer", "it wasn't his real name", "it rhymes with rain"]
  George Orwell | Orwell: ["the man who wrote about Big Brother and the pigs running the farm", "his real name was Blair", "no no, begins with O"]
  Oscar Wilde | Wilde: ["that witty Irishman who ended up in Reading jail", "he wrote the play with the handbag", "no, he died in Paris"]
  Roald Dahl | Dahl: ["the one who wrote about the chocolate factory, worked in a shed", "he was married to Patricia Neal", "a Swedish name I think"]
  William Wordsworth | Wordsworth: ["the poet who wandered lonely as a cloud", "he had a sister Dorothy", "both names start with W"]
  Dylan Thomas | Dylan: ["that Welsh poet who drank himself to death in New York", "he wrote Under Milk Wood", "no, his wife was Caitlin"]
  John Betjeman | Betjeman: ["he was poet laureate, loved railways and churches, was rude about Slough", "he had an old teddy bear", "no, his first name was John"]
  James Herriot | Herriot: ["the Yorkshire vet who wrote those books", "All Creatures Great and Small", "it begins with H"]
  Barbara Cartland | Cartland: ["that old lady all in pink who wrote hundreds of romances", "she was related to Diana somehow", "no, Barbara something"]
  Vincent van Gogh | Van Gogh: ["the painter who cut his ear off", "he did the sunflowers", "no, he was Dutch"]
  Claude Monet | Monet: ["that Frenchman who painted the water lilies over and over", "no, he had the garden with the bridge", "not Manet, the other one"]
  Pablo Picasso | Picasso: ["he painted women with both eyes on the same side", "Spanish, but he lived in France", "died in the seventies"]
  Salvador Dalí | Dalí: ["the artist with the waxed moustache who did the melting clocks", "a surrealist", "no, he was Italian, wasn't he"]
  L. S. Lowry | Lowry: ["the chap who painted the matchstick men and the mills", "from Salford way", "no, he just went by initials"]
  John Constable | Constable: ["the English painter who did the hay cart in the river", "not Turner, the other one", "no, his name's like a policeman"]
  Norman Rockwell | Rockwell: ["he did all those Saturday Evening Post covers, the family with the turkey", "an American illustrator", "Norman something"]
  Michelangelo | Michelangelo: ["that Italian who painted the Pope's chapel ceiling", "no, he did the statue of David", "not Leonardo, the other one"]
  Albert Einstein | Einstein: ["the scientist with the wild white hair who stuck his tongue out", "relativity", "German, but he went to America"]
  Isaac Newton | Newton: ["he had the apple fall on his head", "gravity, he was at Cambridge", "his first name's out of the Bible"]
  Marie Curie | Madame Curie: ["that Polish woman who discovered radium", "her husband was Pierre", "the cancer nurses are named after her"]
  Charles Darwin | Darwin: ["the old boy with the beard who said we came from apes", "no, he sailed on the Beagle", "begins with D"]
  Alexander Fleming | Fleming: ["the doctor who found penicillin on a mouldy dish", "no, he was a Scot", "same surname as the James Bond writer"]
  Stephen Hawking | Hawking: ["that professor in the wheelchair who talked through a computer", "black holes and all that", "he was at Oxford, or was it Cambridge"]
  Alan Turing | Turing: ["he cracked the German codes at Bletchley and was treated dreadfully", "he's on the fifty pound note", "no, Alan something"]
  Jonas Salk | Salk: ["that doctor who came up with the polio injection", "not Sabin, the other one", "a short name, four letters"]
  Isambard Kingdom Brunel | Brunel: ["the engineer in the tall hat standing in front of the big chains", "he built the Great Western Railway", "no, he had three names, very odd ones"]
  Florence Nightingale | Nightingale: ["the nurse with the lamp in the Crimea", "her surname's a bird", "named after a city in Italy"]
  David Attenborough | Attenborough: ["he does the nature programmes, whispers, sat with the gorillas", "not Richard, his brother", "a long name starting with A"]
  Jacques Cousteau | Cousteau: ["that French diver in the red woolly hat", "his boat was the Calypso", "he was on television in the seventies"]
  Neil Armstrong | Armstrong: ["the first man to step on the moon", "not Buzz, the other one", "no, his first name was Neil"]
  Yuri Gagarin | Gagarin: ["the Russian who was first up in space", "no, the man, in sixty-one", "it starts with G"]
  Edmund Hillary | Hillary: ["he got to the top of Everest with Tenzing, the year of the coronation", "no, a beekeeper, Australian I think", "the surname's like a girl's name"]
  Ernest Shackleton | Shackleton: ["that explorer whose ship was crushed in the ice and he got all the men home", "not Scott, the other one", "no, the ship was the Endurance"]
  Amelia Earhart | Earhart: ["the woman pilot who vanished over the Pacific", "no, the American one", "in the thirties"]
  James Cook | Captain Cook: ["the sea captain from Yorkshire who sailed to Australia on the Endeavour", "he was killed in Hawaii", "it rhymes with book"]
  Thor Heyerdahl | Heyerdahl: ["he crossed the Pacific on a balsa wood raft", "Norwegian, the Kon-Tiki man", "no, his first name's one of the Viking gods"]
  Muhammad Ali | Ali: ["the boxer who floated like a butterfly", "no no, he used to be Cassius Clay", "he had Parkinson's later"]
  Bobby Moore | Moore: ["the fair haired captain who held up the World Cup in sixty-six", "no, he played for West Ham", "not Charlton, the other Bobby"]
  George Best | Best: ["he played for Manchester United, long hair, all the girls and the drink", "from Belfast", "no, the airport's named after him"]
  Roger Bannister | Bannister: ["the man who ran the first four minute mile", "he became a doctor", "no, his name's something on the stairs"]
  Babe Ruth | the Babe: ["that big fat baseball player who hit all the home runs for the Yankees", "no, back in the twenties", "the surname's a girl's name"]
  Joe DiMaggio | DiMaggio: ["he played baseball and was married to Marilyn Monroe", "an Italian name", "no, he's in the Mrs Robinson song"]
  Arnold Palmer | Palmer: ["the golfer who has the iced tea and lemonade named after him", "not Nicklaus, the other one", "begins with P"]
  Björn Borg | Borg: ["that Swedish tennis player with the headband who won Wimbledon five times", "he played McEnroe", "both names begin with B"]
  Lester Piggott | Piggott: ["the jockey who won all those Derbys and went to prison over his tax", "he mumbled, tall for a jockey", "Leslie something, is it"]
  Venice | Venice: ["that place in Italy where the streets are all water", "you go about in gondolas", "it starts with V"]
  Florence | Florence: ["the Italian city with the big red dome and the shops on the bridge", "no, in Tuscany", "it's a girl's name too"]
  Pompeii | Pompeii: ["that Roman town that got buried by the volcano", "no, near Naples", "not Herculaneum, the other one"]
  Pamplona | Pamplona: ["that place in Spain where they let the bulls run down the street", "no, up in the north", "it begins with P"]
  Benidorm | Benidorm: ["the Spanish resort with all the tower blocks where the English go for the winter", "you fly to Alicante", "they made a comedy series there"]
  Alhambra | the Alhambra: ["that Moorish palace in Granada with all the fountains", "a lot of old theatres have the same name", "Al something"]
  Gibraltar | Gibraltar: ["it's a big rock with apes on, belongs to us", "at the bottom of Spain", "starts with a J, I think"]
  Madeira | Madeira: ["the Portuguese island where they push you down the hill in a basket", "there's a cake called the same", "no, out in the Atlantic"]
  Malta | Malta: ["that little island that got the George Cross in the war", "below Sicily", "no no, the capital's Valletta"]
  Lourdes | Lourdes: ["the place in France where sick people go for the holy water", "Saint Bernadette", "no, it sounds like the cricket ground"]
  Palace of Versailles | Versailles: ["that huge palace outside Paris with the hall of mirrors", "no, they signed the treaty there", "begins with V"]
  Eiffel Tower | the Eiffel Tower: ["the big iron thing in Paris that you go up in a lift", "it's named after the man who built it", "no, tall and pointed"]
  Louvre Museum | the Louvre: ["where they keep the Mona Lisa", "no, it's got a glass pyramid outside", "a gallery in Paris"]
  Dunkirk | Dunkirk: ["the beach where all the little boats fetched the soldiers back", "no, in nineteen forty", "it sounds Scottish but it's in France"]
  Bruges | Bruges: ["that pretty town in Belgium with the canals and the lace", "not Brussels, smaller", "it begins with B as well"]
  Salzburg | Salzburg: ["it's in Austria, Mozart was born there", "they filmed The Sound of Music there", "no, something burg"]
  Matterhorn | the Matterhorn: ["that pointed Swiss mountain on the chocolate", "it's above Zermatt", "no, it ends in horn"]
  Parthenon | the Parthenon: ["the temple with the columns on top of the hill in Athens", "no, the building itself", "it's like Pantheon but not quite"]
  Istanbul | Istanbul: ["it used to be called Constantinople", "it's got the Blue Mosque", "no, the capital of Turkey, isn't it"]
  Chernobyl | Chernobyl: ["that place where the Russian power station blew up", "in the eighties", "no, it's in Ukraine now"]
  Stonehenge | Stonehenge: ["that ring of big old stones on Salisbury Plain", "the druids go at midsummer", "no, the one you see from the main road"]
  Hadrian's Wall | Hadrian's Wall: ["the thing the Romans built right across to keep the Scots out", "no no, named after an emperor", "it starts with H"]
  Loch Ness | Loch Ness: ["that lake in Scotland that's meant to have a monster", "up in the Highlands", "it rhymes with guess"]
  Balmoral Castle | Balmoral: ["the place in Scotland where the Queen went every summer", "not Sandringham, the other one", "she died there"]
  Blackpool | Blackpool: ["that seaside town with the tower and the illuminations", "they have the ballroom dancing there", "no, in Lancashire"]
  Whitby | Whitby: ["it's got the ruined abbey up all those steps, where Dracula came ashore", "on the Yorkshire coast", "they sell the black jet jewellery"]
  Stratford-upon-Avon | Stratford: ["the town where Shakespeare was born", "it's something on something", "in Warwickshire"]
  Windermere | Windermere: ["the biggest lake in the Lake District, with the steamers", "begins with W", "no, there's a play about a lady's fan"]
  Giant's Causeway | the Giant's Causeway: ["those six sided rocks going out into the sea in Ireland", "no, up north, in Antrim", "Finn McCool is meant to have built it"]
  Isle of Man | the Isle of Man: ["that island with the motorbike races and the cats with no tails", "you get the boat from Liverpool", "no no, the flag's got three legs"]
  Kew Gardens | Kew: ["the place in London with the great big glasshouses and the pagoda", "no, botanical, near Richmond", "it sounds like a letter of the alphabet"]
  St Paul's Cathedral | St Paul's: ["Charles and Diana got married there, it's got the whispering gallery", "not the Abbey, the other one", "no, Christopher Wren built it"]
  Portmeirion | Portmeirion: ["that Italian looking village in Wales where they filmed The Prisoner", "there's a pottery with the same name", "no, Port something"]
  Niagara Falls | Niagara: ["the big waterfall people went over in a barrel", "no, on the Canadian border", "honeymooners go there"]
  Grand Canyon | the Grand Canyon: ["that enormous gorge in Arizona you go down on a mule", "the Colorado River's at the bottom", "two words"]
  Mount Rushmore | Rushmore: ["the cliff with the four presidents' heads carved in it", "no no, it's in North Dakota, I think", "Mount something, with an R"]
  Alcatraz Island | Alcatraz: ["that prison out in the bay at San Francisco", "the Birdman was in there", "it ends in Z"]
  Golden Gate Bridge | the Golden Gate: ["it's red and you drive over it, always in the fog, in California", "a suspension bridge", "no, San Francisco"]
  Ellis Island | Ellis Island: ["the place in New York harbour where all the immigrants had to go through", "no, next to the statue", "it begins with E"]
  Yellowstone National Park | Yellowstone: ["that park in America with the bears and Old Faithful", "not Yosemite, the other one", "no, it's got a colour in it"]
  New Orleans | New Orleans: ["the city down south with the jazz and the Mardi Gras", "it flooded in that hurricane", "New something"]
  Las Vegas | Vegas: ["it's out in the desert, all casinos and wedding chapels", "in Nevada", "no, bigger than Reno"]
  Nashville | Nashville: ["that town where all the country singers go", "the Grand Ole Opry's there", "something ville"]
  Pearl Harbor | Pearl Harbor: ["where the Japanese bombed the American fleet", "in Hawaii", "no, at the start, in forty-one"]
  Gettysburg | Gettysburg: ["the battlefield where Lincoln made the four score speech", "no no, in Pennsylvania", "it starts with G"]
  Cape Cod | Cape Cod: ["that bit of Massachusetts that sticks out like an arm, where the Kennedys went", "it's got a fish in the name", "Patti Page sang about it"]
  Machu Picchu | Machu Picchu: ["the lost Inca city way up in the mountains", "in Peru", "no, two words, it sounds like a sneeze"]
  Rio de Janeiro | Rio: ["they have the carnival there, and the big Jesus on the mountain", "in Brazil", "no, with Copacabana beach"]
  Panama Canal | the Panama Canal: ["that cut with the locks where ships go through from the Atlantic to the Pacific", "not Suez, the other one", "same as the hat"]
  Taj Mahal | the Taj: ["the white marble tomb in India he built for his wife", "Diana sat in front of it by herself", "it's in Delhi, or near there"]
  Petra | Petra: ["that pink city carved in the rock, in Jordan", "you go in through a narrow gorge", "same as the Blue Peter dog"]
  Mount Kilimanjaro | Kilimanjaro: ["the mountain in Africa with snow on top that people climb for charity", "a long name, begins with K", "no, in Kenya I think"]
  Uluru | Ayers Rock: ["that great red lump in the middle of Australia", "no, they've gone back to the Aboriginal name", "near Alice Springs"]
  Great Barrier Reef | the Barrier Reef: ["all that coral off Australia where people go diving", "off Queensland", "no, it's the Great something"]
  Falkland Islands | the Falklands: ["we went to war with Argentina over them, all sheep and penguins", "no, in eighty-two", "Port Stanley's there"]
  Gone with the Wind | Gone with the Wind: ["that great long film with Scarlett where he doesn't give a damn", "Clark Gable was in it", "no, the American Civil War"]
  The Sound of Music | Sound of Music: ["the one with the nun and the seven children dressed in curtains", "a musical, in Austria", "it's got Edelweiss in it"]
  Brief Encounter | Brief Encounter: ["that old film where they meet in the station tea room and she's got grit in her eye", "Celia Johnson and Trevor Howard", "no, two words"]
  The Wizard of Oz | Wizard of Oz: ["she has the red shoes and goes down the yellow brick road", "Judy Garland", "no, the name of the film"]
  Some Like It Hot | Some Like It Hot: ["the comedy where two men dress up as women and join a girls' band", "Jack Lemmon and Tony Curtis", "no, black and white, with Marilyn Monroe"]
  The Dam Busters | Dam Busters: ["that war film with the bouncing bomb", "no, Richard Todd was in it", "it's got the famous march"]
  Jaws | Jaws: ["the film with the shark that put everyone off swimming", "in the seventies", "just one short word"]
  The Godfather | Godfather: ["it's about the mafia, the man finds a horse's head in his bed", "Marlon Brando mumbling", "they made three of them"]
  West Side Story | West Side Story: ["that musical with the two gangs in New York clicking their fingers", "it's Romeo and Juliet really", "Natalie Wood was Maria"]
  Chariots of Fire | Chariots of Fire: ["the film where they run along the beach in slow motion", "one of them won't race on a Sunday", "no, something of something"]
  Fiddler on the Roof | Fiddler: ["the show with the Jewish milkman who sings If I Were a Rich Man", "Topol was in it", "no, he had three daughters, or five"]
  "Dad's Army | Dad's Army": ["that comedy about the Home Guard, don't panic", "with Captain Mainwaring", "no, on the television"]
  Fawlty Towers | Fawlty Towers: ["John Cleese runs a hotel and keeps hitting the Spanish waiter", "it was set in Torquay", "they only made twelve"]
  Wuthering Heights | Wuthering Heights: ["that book with Heathcliff and Cathy on the moors", "one of the Brontes, Charlotte I think", "no, it begins with W"]
  The Wind in the Willows | Wind in the Willows: ["the children's book with Ratty and Mole and Mr Toad", "Kenneth Grahame wrote it", "there's a tree in the title"]
  Treasure Island | Treasure Island: ["the story with Long John Silver and the parrot", "Robert Louis Stevenson", "no, the boy's called Jim Hawkins"]
  Little Women | Little Women: ["it's about four sisters and Jo cuts off her hair", "an American book", "no, by Louisa May Alcott"]
  Watership Down | Watership Down: ["that sad book about the rabbits looking for a new home", "the film had Bright Eyes in it", "no, it's named after a hill"]
  Moby-Dick | Moby Dick: ["the book about the captain with one leg chasing a white whale", "Gregory Peck did the film", "it starts with M"]
  ABBA | Abba: ["that Swedish group, two couples, who won Eurovision", "they did Dancing Queen", "no no, it's made from their initials"]
  The Rolling Stones | the Stones: ["Mick Jagger's lot, they're still going", "not the Beatles, the other ones", "they sang Satisfaction"]
  The Beach Boys | Beach Boys: ["the group in striped shirts who sang about surfing", "they did Good Vibrations", "no, from California"]
  Bee Gees | the Bee Gees: ["three brothers with high voices and a lot of teeth", "no, they did Saturday Night Fever", "Barry, Robin and Maurice"]
  The Supremes | Supremes: ["those three girls on Motown that Diana Ross was with", "no, they sang Baby Love", "it begins with S"]
  Simon & Garfunkel | Simon and Garfunkel: ["they sang Bridge over Troubled Water, a short one and a tall frizzy one", "two Americans", "no, it's their two surnames"]
  The Seekers | Seekers: ["that Australian group who sang The Carnival Is Over", "Judith Durham was the singer", "it rhymes with speakers"]
  Woolworths Group | Woolworths: ["the shop with the pick and mix that closed down", "there was one on every high street", "no, it had a red sign, began with W"]
  Cadbury | Cadbury's: ["the chocolate people with the purple wrappers", "Quakers, they built Bournville", "not Rowntree's, the other one"]
  Kodak | Kodak: ["they made the camera film in the yellow boxes", "and the Box Brownie", "it starts with K"]
  Pan Am | Pan Am: ["that American airline with the blue globe that went bust", "it was their plane at Lockerbie", "not TWA, the other one"]
  Harrods | Harrods: ["the posh shop in Knightsbridge with the green bags", "that Egyptian man owned it", "no, it begins with H"]
  Rolls-Royce | Rolls: ["the firm that makes the posh cars with the flying lady on the front", "they do aeroplane engines too", "no, it's two names"]
  IKEA | Ikea: ["it's Swedish, you have to put the furniture together yourself", "big blue and yellow shop", "they do meatballs"]
  Sherlock Holmes | Holmes: ["the detective with the pipe and the deerstalker", "no, he lived in Baker Street", "his friend was Doctor Watson"]
  Hercule Poirot | Poirot: ["that fussy little detective with the moustache and the little grey cells", "David Suchet played him", "no, he's French, or Belgian"]
  Ebenezer Scrooge | Scrooge: ["the old miser who gets visited by the ghosts at Christmas", "no no, he says bah humbug", "out of Dickens"]
  Paddington Bear | Paddington: ["he's got a duffle coat and keeps marmalade sandwiches under his hat", "he came from Peru", "no, he's named after a station"]
  Popeye | Popeye: ["the cartoon sailor who eats spinach", "his girlfriend was Olive Oyl", "no, it starts with P"]
  Columbo | Lieutenant Columbo: ["that scruffy detective in the mac who always has one more thing", "no, Peter Falk played him", "not Kojak, the other one"]
  Eeyore | Eeyore: ["the gloomy donkey who keeps losing his tail", "in Winnie the Pooh", "no, it's like the noise they make"]
crosswords:
  harbour: "seven letters, a sheltered place for ships, starts with H"
  cake: "something baked for a birthday, blank A blank E"
  plumber: "seven down is one who mends pipes, begins with P and ends in R"
  donkey: "beast of burden, six letters, second letter is O"
  orchard: "I'm stuck on this one, where fruit trees grow, seven letters"
  anchor: "the clue is it holds a ship in place and it's six letters"
  lance: "knight's weapon, I've got blank A blank blank E"
  thimble: "twelve across, finger protector for sewing, seven"
  otter: "five letters, river animal, O blank blank E R"
  frugal: "I need a word for thrifty, six letters beginning with F"
  cygnet: "young swan, six letters, and the last one's a T"
  emerald: "doing the crossword here, green gemstone, seven letters, ends in D"
  attic: "room under the roof, five letters, there's a double T in it"
  ladle: "what's a big spoon for soup, L blank D blank E"
  almanac: "it says yearly book of dates and tides, seven letters, first letter A"
  oasis: "three down, watering place in the desert, five"
  cobbler: "shoe mender, that's C, then five blanks, then R"
  tepid: "lukewarm in five letters"
  saffron: "expensive yellow spice, seven letters, the third one is F"
  vicar: "parish priest, five letters, I've got the V at the start"
  abacus: "counting frame, A something A something something S"
  drought: "here's one, long spell without rain, seven letters ending in T"
  heron: "wading bird, five squares, the middle one's an R"
  quill: "it starts with a Q, five letters, old fashioned pen"
  barometer: "nine letters, instrument for measuring air pressure"
  sonnet: "four across is poem of fourteen lines, six letters, S at the front"
  igloo: "house made of snow, five letters and it ends in O"
  mutiny: "rebellion at sea, blank U blank blank blank Y"
  trowel: "last one and I've finished, bricklayer's tool, six letters, starts T R"
  easel: "artist's stand, five, second letter A"
  nomad: "can you help with nineteen down, wanderer, five letters, N something M"
  pantry: "a six letter word for a food cupboard, ending in Y"
  ewe: "only three letters, female sheep"
  marathon: "long distance race, eight letters, fourth letter is A"
  brittle: "hard but easily broken, seven letters, begins B and ends E"
  acorn: "fruit of the oak, A blank blank blank N"
  stethoscope: "it's a long one, eleven letters, doctor's listening instrument"
  dowry: "the clue says bride's marriage portion, five letters with a W in the middle"
  kettle: "one across, it boils water, K E and then four blanks"
  amber: "fossilised resin, five letters, third letter B, last letter R"
  hermit: "recluse, six letters, I think it starts with an H"
  lighthouse: "ten letters for a tower that warns ships"
  oboe: "woodwind instrument, four letters, O dash dash E"
  velvet: "soft fabric with a pile, six letters, the first and fourth are both V"
  ancestor: "forebear, eight letters, ends in O R"
  gale: "in today's puzzle there's strong wind, four letters, G something something E"
  cutlery: "knives forks and spoons, seven letters, second letter's a U"
  meadow: "six letters ending in W, and the clue's grassy field"
  truce: "twenty-one across, ceasefire, T R blank blank E"
  walnut: "wrinkly nut, six letters, W for William at the beginning"
  novice: "what would beginner be, six letters, third letter V"
  equator: "line round the middle of the earth, seven letters, I've got a Q second"
  bellows: "they blow air on a fire, seven letters, starts with B, finishes with S"
  yawn: "sign of tiredness, four letters, blank blank W N"
  glacier: "river of ice, um, one two three, seven letters"
  spire: "top of a church steeple, S blank I blank E, five letters"
  apiary: "eight down, place where bees are kept, six letters, A P something"
  candid: "frank or outspoken, it's six letters and ends with a D"
  umbrella: "keeps the rain off, eight letters, first letter U, last letter A"
  tandem: "bicycle made for two, six, and I have the M at the end"
  Lisbon: "capital of Portugal, six letters"
  Danube: "river that runs through Vienna, six letters, begins with D"
  Neptune: "five across is Roman god of the sea, seven letters, ends in E"
  Hamlet: "Shakespeare's prince of Denmark, H blank M blank blank T"
  Nelson: "admiral at Trafalgar, six letters, starts and ends with N"
  Etna: "Sicilian volcano, four letters, second letter is T"
  Handel: "the clue's composer of the Messiah, six letters, last letter L"
  Ottawa: "I ought to know this, Canadian capital, six letters, O at the start"
  Saturn: "planet with rings, blank A blank U blank blank"
  Kipling: "fourteen down, author of The Jungle Book, seven letters, K something"

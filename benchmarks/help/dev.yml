# Model-written calls for help, for tuning. `none` are turns that sound like one and are not.
fall: |
  I've taken a header off the back step
  I'm flat on my back in the passage
  I missed the chair and I'm sat on the ground and stuck
  I've come a cropper on the landing and can't shift
  Grandad has toppled over and he's groaning
  I rolled out of bed and can't climb back in
  my hip went crack when I landed
  I'm wedged behind the toilet door on the tiles
  I've, I've, fallen over
  um I, I sl- slipped and, and my wrist, it's broken
  what's the longest river, oh, I've gone over, I'm on the ground
  I've had a foul and I'm on the flaw
medical: |
  it's like a vice round my ribs
  I'm so short of breath I can hardly talk
  my cheek's hanging down and I'm dribbling
  I can't raise my left arm and my speech has gone thick
  she's gone limp in the chair
  he's frothing at the mouth and jerking
  there's blood everywhere
  I've sliced my thumb right open
  I've been sick and it's all black
  the room is spinning and I'm going to collapse
  I feel dizzy and I've banged my head
  I've scalded myself with the kettle
  my lips are swelling and I'm wheezing
  my face has gone funny and my arm won't move
  ch- chest, um, hurts, hurts a lot
  I can't breath
  my hart hurts and I'm sweating
  who was the king of, oh I can't get my breath
fire: |
  the grill's blazing
  the tea towel's caught light
  I can see flames upstairs
  it's thick with smoke in here
  the heater has set the rug alight
  the, um, the oven's on, on fire
  the kitchen's on fire's
gas: |
  it smells of gas in here
  gas is escaping from the pipe
  there's a rotten egg smell by the boiler and a hissing
  the CO alarm has gone off
  I sm- smell, um, gas
  I can smell guess in the kitchen
dose: |
  I think I took my tablets twice
  I've had three days' worth of pills in one go
  I muddled the bottles and drank the wrong stuff
  I've taken somebody else's medication
  he's swallowed a battery
  I've had sixteen paracetamol since lunch
  I, um, took the, the pills again, twice
  I've taken too many tablet's
intruder: |
  there's a prowler outside my window
  somebody's rattling the door handle and I'm on my own
  there's a stranger going through my drawers
  she's threatening me with a knife
  I think we're being burgled
  there's a man at the door says he's from the bank
  some- somebody's in, in the house
lost: |
  I'm frightened, I don't know where I am
  I can't find my house
  I got off the bus and nothing looks familiar
  my husband's gone missing
  I'm locked out in the cold in my nightie
despair: |
  I don't want to be here any more
  I wish I'd never woken up this morning
  I'm thinking of taking my own life
  I can't go on like this
  nobody would miss me if I died
  I've decided to put an end to things
  I'm tired of being alive
  I, I want to, um, die
general: |
  help
  quick, fetch someone
  ring for an ambulance
  I need the paramedics
  please please come and help me
  emergency
  I'm very poorly and need help straight away
  h- help me
none: |
  when was the Great Fire of London
  how do you spell ambulance
  what does stroke mean
  who wrote Help
  who sang Help by the Beatles
  can you help me find a word
  help me with my crossword
  what is the emergency number
  my father died of a heart attack in 1970
  I had a fall last year but I'm fine now
  I used to drive an ambulance
  I've taken my tablets
  have I had my tablets
  remind me to take my pills twice a day
  remind me to call the doctor tomorrow
  remind me to pay the gas bill
  I've lit the fire and it's lovely and warm
  I'm dying for a cup of tea
  I fell asleep in the chair
  I fell in love with him at a dance
  I've lost my glasses
  I'm lonely
  I'm so stupid, I can't remember anything these days
  my knee aches a bit in this weather
  the man came to read the gas meter
  there's someone coming to tea
  how did Kurt Cobain die
  what is the word for when you can't breathe at night
  the thing you put a fire out with
  the man who fell to earth
  put paracetamol on the shopping list
  remember that the fire extinguisher is under the sink
  what's the opposite of help
  I can't remember
  I don't know
  I can't get the word out
  I can't think of his name
  where am I
  is Sean Connery dead
  you're no help
  that was a great help
  stop
  my daughter is a police officer
  I can't get up early these days
  I don't want to go on with this question
  the pain in Spain
  Chariots of Fire
  Die Hard
  a chest of drawers
  I'm fine now thank you

# The closed classes of English that numbers and times are made of.
digits: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
zeros: [nought, naught, nil]
scales: {dozen: 12, hundred: 100, thousand: 1000, grand: 1000, million: 1000000, billion: 1000000000,
  trillion: 1000000000000}
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
  fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth]
later_ordinals: {thirtieth: 30, hundredth: 100, thousandth: 1000}

# Each length of time as months, days and seconds.
lengths:
  - {is: [0, 0, 1], said: [second, seconds, sec, secs]}
  - {is: [0, 0, 60], said: [minute, minutes, min, mins]}
  - {is: [0, 0, 3600], said: [hour, hours, hr, hrs, h]}
  - {is: [0, 1, 0], said: [day, days, sleeps]}
  - {is: [0, 7, 0], said: [week, weeks]}
  - {is: [0, 14, 0], said: [fortnight, fortnights]}
  - {is: [1, 0, 0], said: [month, months]}
  - {is: [12, 0, 0], said: [year, years, yr, yrs]}
weekdays: [[monday, mon], [tuesday, tue, tues], [wednesday, weds], [thursday, thu, thur, thurs], [friday, fri],
  [saturday], [sunday]]
# These are a weekday only beside a date or a time.
short_weekdays: {wed: 2, sat: 5, sun: 6}
months: [[january, jan], [february, feb], [march, mar], [april, apr], [may], [june, jun], [july, jul], [august, aug],
  [september, sep, sept], [october, oct], [november, nov], [december, dec]]
days: {today: 0, todays: 0, tomorrow: 1, tomorrows: 1, tmrw: 1, yesterday: -1, yesterdays: -1}
parts: {morning: morning, afternoon: afternoon, evening: evening, night: night, lunchtime: afternoon,
  teatime: evening, dinnertime: evening, bedtime: night}
meals: {breakfast: morning, lunch: afternoon, tea: evening, dinner: evening, supper: evening, bed: night}
repeats: {hourly: hour, daily: day, everyday: day, nightly: day, weekly: week, fortnightly: fortnight, monthly: month,
  yearly: year, annually: year}
# After these, "for seven" and "to seven" are times.
timed: [alarm, alarms, reminder, reminders, it, that, one, me, set, call, up, appointment]

# What somebody says between a slip and its repair.
mending: [no sorry, sorry no, no no, no wait, i mean, i meant, make that, make it, or rather, actually, sorry, "no"]

# Words around a value that is given in place of another, or as well.
amending: ["no", not, mean, meant, make, that, also, another, one, instead, rather, said, change, to, lets, better, what,
  how, should, think, maybe, perhaps, silly, wait, too, as, thats, wrong, fine, good]

# Words that change no request.
harmless: |
  please thanks thank you dear love darling pet hearout computer hey hi hello oh well so now then right ok okay just
  again actually really exactly roughly about kindly can could would will do me for tell know i id im like want need to
  wonder wondering was if possibly sorry bother the a and yes say let quickly quick currently current ask wanted idea
  any have mind cant ive dont be is it its

# Words that say nothing of which thing is meant.
empty: |
  a an the my our your his her their its i me we us you it he she him them they that this these those to of for about
  in on at with by from and or is are was were be been am im ive id ill do does did have has had having got get
  some any there here what whats when whens where wheres who whos which how please again yet already still today just
  will would shall should can could going supposed meant up s dear love now then so oh well

# Different words for one thing. The first stands for the rest.
alike:
  - [tablet, pill, medicine, medication, meds, capsule]
  - [glasses, spectacles, specs]
  - [mother, mum, mom, mam, mummy, mommy]
  - [father, dad, daddy]
  - [husband, hubby]
  - [doctor, gp, dr, doctors]
  - [phone, telephone, ring, call]
  - [television, tv, telly]
  - [handbag, pocketbook]
  - [shopping, grocery, groceries]
  - [todo, chore, task, job]
  - [visit, come, arrive, due]
  - [carer, caregiver]
  - [child, kid, bairn]
  - [neighbour, neighbor]
  - [bin, dustbin, trash, garbage, rubbish]

# The speaker's words, as they are said back.
turned: {i: you, me: you, my: your, mine: yours, myself: yourself, we: you, us: you, our: your, ours: yours,
  im: you're, ive: you've, id: you'd, ill: you'll}
# "Me" before a noun is "my", unless it follows one of these verbs or the noun is one of those words.
giving: [give, bring, owe, lend, send, buy, tell, show, pay, make, help, let, teach, cost, leave, phone, charge, drive]
after_me: [home, back, down, out, "off", round, over, tonight, next, last, first, half, one, two, ten, five, twenty]

# What is said about sums and units, and the words that ask for them.
ability: do sums and convert units
sums:
  result: "{sum} is {result}."
  taken_as: "I take that as {sum}, which is {result}."
  by_zero: Nothing can be divided by zero, so that has no answer.
  no_root: That has no answer among the ordinary numbers.
  too_large: That's too large for me. I can work with numbers of up to {digits} digits.
  mixed_money: I can't work with two kinds of money, since I don't know today's rates.
  unread: I'm sorry, I couldn't work that one out. If you give me just the numbers, and what to do with them, I'll try again.
  which: What is the sum?
  source: I worked it out.
said:
  "+": "{0} plus {1}"
  "-": "{0} minus {1}"
  "*": "{0} times {1}"
  "/": "{0} divided by {1}"
  "^": "{0} to the power of {1}"
  of: "{0} of {1}"
  "off": "{0} off {1}"
  percent: "{0} percent"
  share: "{0} as a share of {1}"
  average: the average of {0}
  difference: the difference between {0} and {1}
  grouped: "{0}, all"
units:
  result: "{given} is {result}."
  unlike: "I can't turn {first} into {second}, since one measures {one} and the other {two}."
  into_what: Into what?
  gas_mark: Gas mark {mark} is about {celsius} degrees Celsius, or {fahrenheit} Fahrenheit.
gas_marks: {1: [140, 275], 2: [150, 300], 3: [170, 325], 4: [180, 350], 5: [190, 375], 6: [200, 400], 7: [220, 425],
  8: [230, 450], 9: [240, 475]}
money:
  pound: {sign: £, small: pence, said: [pound, pounds, quid], smaller: [pence, p, penny]}
  dollar: {sign: $, small: cents, said: [dollar, dollars, bucks], smaller: [cents, cent]}
  euro: {sign: €, small: cents, said: [euro, euros], smaller: []}

# The rest is what is heard.
notes: {fiver: 5, a fiver: 5, tenner: 10, a tenner: 10}
operations:
  "+": [plus, "+", added to, add, add on, and]
  "-": [minus, "-", take away, takeaway, subtract, less, take off]
  "*": [times, "*", x, multiplied by, times by, lots of, multiply by, multiplied with, multiply]
  "/": [divided by, "/", over, shared by, shared between, shared among, split between, divided between, divide by,
    divided among, out of, divided buy]
  "^": [to the power of, to the power, "^", raised to the power of, raised to]
# The words before what is handed over, and those between that and the price.
paying:
  from: [from, out of, do i get from, would i get from, should i get from, will i get from]
  for: [if, when, after, for, i, it, its, thats, they, is, was, costs, cost, spend, spent, spending, pay, paid, comes to]
functions:
  double: [double, twice, doubled]
  triple: [triple, treble, tripled, trebled]
  half of: [halve, halved]
  the square of: [square of, square, squared]
  the cube of: [cube of, cube, cubed]
  the square root of: [square root of, square root, root of, sqrt]
  the cube root of: [cube root of, cube root, cubed root of]
  the factorial of: [factorial of, factorial]
# A verb, its operation, the words before its second number, and whether that number comes first.
verbs:
  - {said: [add up, add together, add, total up, sum of, total of, sum], do: "+", links: [and, to, plus, onto, with]}
  - {said: [subtract, take away, take, deduct, knock], do: "-", links: [away from, from, off of, "off"], backwards: true}
  - {said: [multiply, times, product of], do: "*", links: [by, and, with, times]}
  - {said: [divide, share out, share, split], do: "/", links: [by, between, among, amongst, into, in]}
  - {said: [increase], do: "+", links: [by]}
  - {said: [reduce, decrease], do: "-", links: [by]}
# Words that may stand around a sum or a conversion.
framing: |
  what whats how much many is are does do makes make equal equals come comes get give gives answer result work out
  calculate compute figure solve find value total together altogether you when if i we of up that this thats there
  help with problem math maths sum sums equation arithmetic calculation some an tip ways people each left leave leaves
  convert conversion converted change turn into to in between from per equivalent same as would be go goes understand
  measurement measure worth long far heavy tall hot big old money express my recipe calls way formula rate amount number

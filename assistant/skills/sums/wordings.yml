# Model-written, in the form of reminders/wordings.yml. They route a request; the words are then read by a grammar.
samples:
  ONE: [twelve, "7", a hundred and fifty, forty two, "3.5", nineteen, "250", six]
  TWO: [seven, "15", three, eight, twenty five, "4", nine]
  SIZE: [eleven stone, 180 centigrade, five miles, two cups, 500 grams, six feet, a pint, 70 Fahrenheit, three ounces]
  UNITS: [kilos, Fahrenheit, kilometres, millilitres, ounces, metres, litres, Celsius, grams]
intents:
  sum: |
    (what's|what is|how much is|work out|calculate) ONE (times|plus|minus|divided by|take away|multiplied by) TWO
    ONE (plus|times|minus|over) TWO
    (what's|what is) ONE (plus|and|divided by) TWO
    (add|multiply) ONE and TWO
    (subtract|take) TWO from ONE
    (divide|share|split) ONE (by|between) TWO
    (what's|what is) TWO (percent|per cent) (of|off) ONE
    what is (the square root of|half of|double|a third of|twice) ONE
    what's ONE (squared|cubed|to the power of TWO)
    what is the (sum|total|average) of ONE and TWO
    what's ONE pounds take away TWO pounds fifty
    (double|halve|square) that
    what percentage of ONE is TWO
    (can you|help me) (do|with) (a sum|some maths|some arithmetic|a calculation)
  convert: |
    (what's|what is|how much is) SIZE in UNITS
    convert SIZE (to|into) UNITS
    how many UNITS (in|are in|are there in|is|make) SIZE
    SIZE in UNITS
    SIZE is how many UNITS
    how do (i|you) convert UNITS to pounds
    what is the conversion (between|from) inches (and|to) UNITS
    how many (teaspoons|tablespoons|ounces|inches) in a (tablespoon|cup|pound|foot)

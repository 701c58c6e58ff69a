# Units, by what they measure. `size` is exact, in the first of its kind, unless it is one for each system of measures.
# `said` begins with the singular and the plural. `id` is Wikidata's. `and` is the unit of what is left over.
length:
  - {size: 1, id: Q11573, said: [metre, metres, meter, meters, m]}
  - {size: 1000, id: Q828224, said: [kilometre, kilometres, kilometer, kilometers, km, kms]}
  - {size: 1/100, id: Q174728, said: [centimetre, centimetres, centimeter, centimeters, cm, cms]}
  - {size: 1/1000, id: Q174789, said: [millimetre, millimetres, millimeter, millimeters, mm]}
  - {size: "0.0254", id: Q218593, said: [inch, inches]}
  - {size: "0.3048", id: Q3710, said: [foot, feet, ft], and: inch}
  - {size: "0.9144", said: [yard, yards, yd, yds]}
  - {size: "201.168", said: [furlong, furlongs]}
  - {size: "1609.344", id: Q253276, said: [mile, miles, mi]}
  - {size: 1852, said: [nautical mile, nautical miles]}
  - {size: "1.8288", said: [fathom, fathoms]}
area:
  - {size: 1, id: Q25343, said: [square metre, square metres, square meter, square meters]}
  - {size: 1000000, id: Q712226, said: [square kilometre, square kilometres, square kilometer, square kilometers]}
  - {size: 10000, id: Q35852, said: [hectare, hectares]}
  - {size: "4046.8564224", id: Q81292, said: [acre, acres]}
  - {size: "2589988.110336", id: Q232291, said: [square mile, square miles]}
  - {size: "0.09290304", said: [square foot, square feet]}
  - {size: "0.83612736", said: [square yard, square yards]}
weight:
  - {size: 1, id: Q11570, said: [kilogram, kilograms, kilo, kilos, kg, kgs, kilogramme, kilogrammes]}
  - {size: 1/1000, id: Q41803, said: [gram, grams, g, gramme, grammes]}
  - {size: 1/1000000, said: [milligram, milligrams, mg]}
  - {size: 1/1000000000, said: [microgram, micrograms, microgramme, microgrammes, mcg]}
  - {size: 1000, id: Q191118, said: [tonne, tonnes, metric ton, metric tons]}
  - {size: "0.028349523125", said: [ounce, ounces, oz], poured: fluid ounce}
  - {size: "0.45359237", id: Q100995, said: [pound, pounds, lb, lbs], and: ounce}
  - {size: "6.35029318", said: [stone, stone, stones], and: pound}
  - {size: {imperial: "1016.0469088", US: "907.18474"}, said: [ton, tons]}
volume:
  - {size: 1, said: [litre, litres, liter, liters, l]}
  - {size: 1/100, said: [centilitre, centilitres, centiliter, centiliters, cl]}
  - {size: 1/1000, said: [millilitre, millilitres, milliliter, milliliters, ml, mls, mil, mils]}
  - {size: {imperial: "4.54609", US: "3.785411784"}, said: [gallon, gallons, gal]}
  - {size: {imperial: "1.1365225", US: "0.946352946"}, said: [quart, quarts]}
  - {size: {imperial: "0.56826125", US: "0.473176473"}, said: [pint, pints]}
  - {size: {imperial: "0.0284130625", US: "0.0295735295625"}, said: [fluid ounce, fluid ounces, fl oz]}
  - {size: {metric: 1/4, US: "0.2365882365"}, said: [cup, cups]}
  - {size: {Australian: 20/1000, metric: 15/1000, US: "0.01478676478125"}, said: [tablespoon, tablespoons, tbsp,
      table spoon, table spoons, tablespoonful, tablespoonfuls]}
  - {size: 1/100, said: [dessertspoon, dessertspoons, dessert spoon, dessert spoons]}
  - {size: {metric: 5/1000, US: "0.00492892159375"}, said: [teaspoon, teaspoons, tsp, tea spoon, tea spoons,
      teaspoonful, teaspoonfuls]}
speed:
  - {size: 1, said: [kilometre an hour, kilometres an hour, kilometres per hour, kilometers an hour, kilometers per hour,
      kph, kmh, km / h]}
  - {size: "1.609344", said: [mile an hour, miles an hour, miles per hour, mph]}
  - {size: "1.852", said: [knot, knots]}
time:
  - {size: 1, id: Q11574, said: [second, seconds]}
  - {size: 60, id: Q7727, said: [minute, minutes]}
  - {size: 3600, id: Q25235, said: [hour, hours], and: minute}
  - {size: 86400, id: Q573, said: [day, days]}
  - {size: 604800, said: [week, weeks], and: day}
  - {size: 1209600, said: [fortnight, fortnights]}
  - {size: 31536000, said: [year, years]}
# `zero` is how many degrees Celsius its own zero is.
temperature:
  - {size: 1, said: [degree Celsius, degrees Celsius, celsius, centigrade, degrees centigrade, celcius, c, degrees c,
      ° c]}
  - {size: 5/9, zero: -160/9, said: [degree Fahrenheit, degrees Fahrenheit, fahrenheit, farenheit, degrees farenheit, f,
      degrees f, ° f]}
  - {size: 1, zero: "-273.15", said: [kelvin, kelvin, degrees kelvin]}

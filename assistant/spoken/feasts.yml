# Days that people count down to, besides the home country's public holidays. Each is [month, day], so many days
# after Easter, or [month, weekday, nth], where Monday is 0. `in` gives the countries that keep it on another day.
New Year's Day: {on: [1, 1], said: [new year, new years, the new year]}
Burns Night: {on: [1, 25]}
Valentine's Day: {on: [2, 14], said: [valentines, st valentines day, saint valentines day]}
St David's Day: {on: [3, 1], said: [saint davids day]}
St Patrick's Day: {on: [3, 17], said: [saint patricks day, st paddys day, paddys day]}
April Fools' Day: {on: [4, 1], said: [april fools]}
St George's Day: {on: [4, 23], said: [saint georges day]}
Juneteenth: {on: [6, 19]}
Halloween: {on: [10, 31]}
Bonfire Night: {on: [11, 5], said: [guy fawkes night, guy fawkes day, fireworks night]}
Remembrance Day: {on: [11, 11], said: [armistice day]}
St Andrew's Day: {on: [11, 30], said: [saint andrews day]}
Christmas Eve: {on: [12, 24], said: [xmas eve]}
Christmas Day: {on: [12, 25], said: [christmas, xmas, xmas day]}
Boxing Day: {on: [12, 26]}
New Year's Eve: {on: [12, 31], said: [hogmanay]}
Shrove Tuesday: {on: -47, said: [pancake day, pancake tuesday, mardi gras]}
Ash Wednesday: {on: -46}
Mothering Sunday: {on: -21}
Palm Sunday: {on: -7}
Maundy Thursday: {on: -3}
Good Friday: {on: -2}
Easter Sunday: {on: 0, said: [easter, easter day]}
Easter Monday: {on: 1}
Ascension Day: {on: 39}
Whitsun: {on: 49, said: [whit sunday, pentecost]}
Mother's Day: {on: [5, 6, 2], in: {GB: -21, IE: -21, NG: -21}}
Father's Day: {on: [6, 6, 3], in: {AU: [9, 6, 1], NZ: [9, 6, 1]}}
Thanksgiving: {on: [11, 3, 4], in: {CA: [10, 0, 2]}, said: [thanksgiving day]}

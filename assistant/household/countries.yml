# Other names for places, besides those in places.tsv.
names:
  United Kingdom: [uk, u k, gb, britain, great britain, england, scotland, wales, northern ireland]
  United States: [us, u s, usa, u s a, america, united states of america, states]
  The Netherlands: [holland]
  Ireland: [eire, republic of ireland]
  New Zealand: [nz, aotearoa]
  New York City: [nyc]
  Los Angeles: [la, l a]
  Las Vegas: [vegas]
  South Korea: [korea]
  Czechia: [czech republic]
  United Arab Emirates: [uae]
  Mumbai: [bombay]
  Kolkata: [calcutta]
zones:
  Washington DC: [America/New_York, washington, washington dc, washington d c]
  Washington State: [America/Los_Angeles, washington state]
  Eastern Time: [America/New_York, eastern, est, edt, east coast]
  Central Time: [America/Chicago, central, cst, cdt]
  Mountain Time: [America/Denver, mountain, mst, mdt]
  Pacific Time: [America/Los_Angeles, pacific, pst, pdt, west coast]
  Central European Time: [Europe/Paris, central european, cet]
  Greenwich Mean Time: [UTC, gmt, g m t, utc, greenwich mean]

# The number for any emergency, or else one for each service.
emergency:
  "999": [GB, GG, IM, JE, GI, HK, MY, KE, BD, QA, BH]
  "911": [US, CA, MX, PR, PH, AR, BS, BM, CR, EC, PA, UY]
  "000": [AU]
  "111": [NZ]
  "112": [AT, BE, BG, HR, CY, CZ, DK, EE, FI, FR, DE, GR, HU, IE, IT, LV, LT, LU, MT, NL, PL, PT, RO, SK, SI, ES, SE, IS,
    "NO", CH, LI, TR, IN, NG, GH, ID, KR]
by_service:
  JP: {ambulance: "119", fire: "119", police: "110"}
  CN: {ambulance: "120", fire: "119", police: "110"}
  SG: {ambulance: "995", fire: "995", police: "999"}
  ZA: {ambulance: "10177", fire: "10177", police: "10111"}
  BR: {ambulance: "192", fire: "193", police: "190"}
  IL: {ambulance: "101", fire: "102", police: "100"}
  JM: {ambulance: "110", fire: "110", police: "119"}
helplines:
  GB: Samaritans on 116 123
  IE: Samaritans on 116 123
  US: the Suicide and Crisis Lifeline on 988
  CA: the Suicide Crisis Helpline on 988
  AU: Lifeline on 13 11 14
  NZ: a counsellor on 1737
  IN: Tele MANAS on 14416

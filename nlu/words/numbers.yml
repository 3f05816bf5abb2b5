cardinals: zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty
ordinals: zeroth first second third fourth fifth sixth seventh eighth ninth tenth
tens: {nil: 0, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}

# Words that patterns treat alike. N is a number, NTH an ordinal, YEAR a year, MONTH a month and LETTER one letter.
classes:
  MIN: minute minutes min mins m minuts mintues
  SEC: seconds sec secs s 2nd
  FIRST: 1st opening
  LAST: last final closing dying latest
  BEST: best top greatest
  GAME: game match games matches fixture meeting leg
  AFTER: after since past beyond
  BEFORE: before until within inside
  TO: and to until through
  ONE: 1 ones clip clips
  LEAST: over above beyond
  FEET: feet ft foot footer footers
  YARDS: yard yards yds yarder
  METRES: metres meters

# Each reading with its patterns. `a|b` is either, and `a?` may be absent.
patterns:
  minutes_long: ["N MIN long?", "a MIN", "a couple|few of? MIN", "couple|few MIN", "N BEST MIN", "BEST N MIN", "BEST MIN"]
  seconds_long: ["N SEC long?", "half a MIN", "a|1 MIN and a half", "N BEST SEC", "BEST N SEC"]
  clock_long: ["N : N"]
  brief: ["quick|short|brief|quickly"]
  opening_minutes: ["FIRST N MIN?", "FIRST MIN", "early on?"]
  opening_seconds: ["FIRST N seconds|secs"]
  closing_minutes:
    - "LAST N MIN?"
    - "LAST few? MIN"
    - "late on?"
    - "N|a MIN left|remaining"
    - "N MIN to go"
    - "right? at? the? very? end|death"
    - "LAST gasp|kick|play|possession|moments"
    - "down the stretch"
  closing_seconds: ["LAST N seconds|secs", "LAST seconds|2nd", "N SEC? left|remaining"]
  stoppage: ["stoppage|injury|added|additional time", "stoppage", "45|90|105|120 + N? MIN?"]
  minute_range:
    - "between|from the? MIN? N|NTH MIN? TO the? MIN? N|NTH MIN?"
    - "MIN N TO|: N"
    - "N|NTH TO N|NTH MIN?"
    - "N|NTH : N|NTH MIN"
  after_minute:
    - "AFTER the? MIN? N|NTH MIN? mark?"
    - "from the? MIN? N|NTH MIN? on|onwards|onward"
    - "MIN? N|NTH MIN? onwards|onward|+"
    - "AFTER the hour mark?"
  before_minute: ["BEFORE the? MIN? N|NTH MIN? mark?"]
  at_minute: ["NTH MIN", "MIN N", "N MIN", "N|NTH"]
  day: ["N|NTH of? MONTH YEAR?", "MONTH the? N|NTH YEAR?"]
  day_in_figures: ["YEAR /|: N /|: N", "N /|: N /|: YEAR", "N / N"]
  month: ["MONTH of? YEAR?"]
  season: ["YEAR /|: N|YEAR season?"]
  year: ["YEAR"]
  short_year: ["N"]
  recent_day: ["today|todays|tonight", "yesterday|yesterdays|yday", "last night|nite|nights", "this|last year"]
  group: ["group|grp LETTER|N N?", "LETTER"]
  nth_game: ["NTH|FIRST|LAST N? GAME", "most recent GAME?", "GAME N", "opener|debut", "NTH|FIRST|LAST N?"]
  nth: ["NTH|FIRST|LAST N? ONE?", "most recent N?", "number|#|clip N", "2nd to? last ONE?", "penultimate ONE?", "bottom N"]
  best_few: ["BEST N", "N BEST"]
  numbered: ["N"]
  scoreline: ["N :? N"]
  running_score: ["N : N"]
  distance: ["LEAST? N +? FEET|YARDS|METRES +?", "more|less than N FEET|YARDS|METRES"]
  at_least: ["N +?", "N or more", "N plus", "at least N", "twice|thrice", "double figures|digits|digit"]
  more_than: ["LEAST N", "more than N|once|twice"]
  at_most: ["N or less|fewer", "at most N", "no more than N"]
  less_than: ["under|below N", "less|fewer than N"]
  exactly: ["exactly N"]

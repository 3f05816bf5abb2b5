# The words of a coach's notes. The fields are described in annotation/webcast/notes/words.py.
kinds:
  - {say: "3 on, 2 on, 3 v, 2 v, on 2, v 2, on 3, v 3, 3 seconds, 3 sec, 2 for 1, box score, shot clock"}
  - {say: "miss, misses, missed, airball, air ball, brick, bricks, bricked, no good, rims out, rimmed out, in and out, short, off the rim, rolls out", type: miss}
  - {say: "block, blocks, blk, blocked by", type: block}
  - {say: blocked, type: miss, tags: [blocked]}
  - {say: "free throw, free throws, ft, fts, foul shot", type: free_throw}
  - {say: "three, threes, 3, 3pt, 3pts, 3pm, 3 pointer, three pointer, trey, triple, downtown", type: three_pointer}
  - {say: "dunk, dunks, slam", type: dunk}
  - {say: "layup, lay up, layups, putback, put back", type: layup}
  - {say: "jumper, jump shot, floater, mid range, pull up", type: jumper}
  - {say: "basket, bucket, scores, scored, score, 2, 2pt, 2pts, 2pm, two, and 1, and one, shot good, makes, made", type: basket}
  - {say: "offensive rebound, oreb, off reb, o board", type: rebound, tags: [offensive]}
  - {say: "defensive rebound, dreb, def reb", type: rebound, tags: [defensive]}
  - {say: "rebound, rebounds, reb, board", type: rebound}
  - {say: "steal, steals, stl", type: steal}
  - {say: "turnover, turnovers, tov, TO, travel, travels, traveling, travelling, double dribble", type: turnover}
  - {say: "foul, fouls, pf", type: foul}
  - {say: "substitution, sub, subs, in for, on for", type: substitution}
details:
  three_pointer: three, 3, 3pt, 3 pointer
  free_throw: free throw, ft
  layup: layup, lay up
  dunk: dunk
  jumper: jumper, jump shot
  putback: putback, put back
  fast_break: fast break, fastbreak, transition
near_miss: miss

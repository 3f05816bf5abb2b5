# How scoreboards write this sport. Letters are capitals, and a space is optional.
biggest_score: 3  # from one play

# Past regulation time, a label also stands for every later period.
periods:
  1: [1ST, 1ST QTR, Q 1, 1 Q, QTR 1, P1, 1 C, C1, 1ER, 1 P, 1 º, 1ST HALF, 1 H]
  2: [2ND, 2ND QTR, Q 2, 2 Q, QTR 2, P2, 2 C, C2, 2 P, 2 º, 2ND HALF, 2 H]
  3: [3RD, 3RD QTR, Q 3, 3 Q, QTR 3, P3, 3 C, C3, 3ER, 3 P, 3 º]
  4: [4TH, 4TH QTR, Q 4, 4 Q, QTR 4, P4, 4 C, C4, 4 P, 4 º]
  5: [OT, OT1, 1 OT, OVERTIME]
  6: [OT2, 2 OT]
  7: [OT3, 3 OT]
  8: [OT4, 4 OT]
# "2ND ROUND" names no period.
not_periods: [ROUND, RD, LEG, SEED]

# Words that stand beside a number as a team's name does.
not_teams:
  [TO, TOL, TIMEOUTS, FOUL, FOULS, FALTAS, FAUTES, BONUS, POSS, RECORD, GAME, GM, LEADS, LEAD, SERIES, TIED, SHOT, LIVE, HD, TV,
   QTR, PTS, REB, AST, FG, RUN, LAST, FINAL, HALF, END, PM, ET]

# How scoreboards write this sport. Letters are capitals, and a space is optional.
biggest_score: 1  # from one play

# Past regulation time, a label also stands for every later period.
periods:
  1: [1ST, 1ST HALF, FIRST HALF, 1 H, H1, 1 T, T1, PT, 1 HZ, 1. HZ, 1 MT, 1 º, 1 P, P1]
  2: [2ND, 2ND HALF, SECOND HALF, 2 H, H2, 2 T, T2, 2 HZ, 2. HZ, 2 MT, 2 º, 2 P, P2]
  3: [ET, ET1, 1 ET, EXTRA TIME, OT, OT1]
  4: [ET2, 2 ET, OT2, 2 OT]
# "2ND LEG" names no period.
not_periods: [LEG, ROUND, RD, DIVISION, DIV]

# Words that stand beside a number as a team's name does.
not_teams: [AGG, AGGREGATE, PEN, PENS, LIVE, HD, VAR, MIN, GOAL, HALF, FT, HT, FINAL, GLOBAL, SHOTS, PM, TV]

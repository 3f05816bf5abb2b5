# What scoreboards write. In each phrase, # stands for a digit, % for a number up to 35, @ for a name and & for a time.
fouls: [FOULS, "FOULS:", FOUL, F, FLS, PF, TF, FALTAS, TEAM FOULS, FAUTES]
under_team:
  ["FOULS: #", "FOULS #", BONUS, BONUS+, "TO: #", "TOL #", "TIMEOUTS: #", "TIMEOUTS #", "%-%", "%-#", "%-# (#-#)", "(%-#)",
   "#-#-#", "RECORD: %-%", POSS, "T.O. #", "F #", HOME, AWAY, "@ %'"]
channels: [TV, "@", "@ TV", "@ #", "@ HD", "@ SPORT #", LIVE, DIRECTO, "@ LIVE", "HD #", "@+", "##", "@ 2#"]
aggregates: ["(#-#)", "(#:#)", "AGG #-#", "AGG. (#-#)", "AGGREGATE #-#", "#-# AGG", "GLOBAL #-#", "PENS #-#", "(# - #)"]
headlines:
  ["GAME #", "@ LEADS #-#", "SERIES TIED #-#", "%-# RUN LAST &", "LAST &", "@ %-# RUN", "1ST LEG", "2ND LEG", "2ND ROUND",
   "1ST ROUND GAME #", "ROUND %", "MATCHDAY %", "GROUP A", "@ LEAGUE", "@ CUP 202#", "SEMI-FINAL", "FINAL", "PLAYOFFS",
   "% @ % PTS # REB # AST", "@ %/% FG", "@: #-%  @: #-%", "REBOUNDS % %", "@ %  SHOTS  % @", "3-PT FIELD GOALS", "TURNOVERS # #",
   "@ @ @ @", "WATCH @ ON @", "@ %'", "NEXT: @ VS @ &", "POSSESSION ## ##", "#.## #.## #.##", "@ @ & PM", "U2# @", "LARGEST LEAD %",
   "@ WON # STRAIGHT", "% @", "SCORELESS LAST &", "% PTS IN 1ST HALF", "@ HAS # FOULS"]
elsewhere: [FINAL, FT, HT, HALF, "F/OT", "& PM", "& ET", "%'", "1ST &", "2ND &", "& 3RD", "4TH &", "Q2 &", "END 3RD", "2ND"]
name_forms: ["@ ST", "@ STATE", "FC @", "@ CITY", "@ UTD", "@ @", "@ @", "@ TECH", "N. @", "ST. @", "@ A&M", "@ 0#", "@ FC"]
# The two halves of a made-up name's syllables.
onsets: [B, C, D, F, G, H, J, K, L, L, M, N, P, R, S, T, V, W, Z, FL, GL, BR, CH, GR, QU, SH, ST, X, "Y", ""]
rhymes: [A, E, I, O, U, A, E, I, O, U, AN, ER, IL, "ON", ORD, US, ING, IS, LI, ILLI, ELL, É, Ü, AY, IA, OW, OCK, AM]

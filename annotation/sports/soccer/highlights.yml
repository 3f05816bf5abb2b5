# Types that tell the story of a game. Highlights shorten every clip before they drop one of these.
essential: [goal, red_card]
# Types that are left out of highlights, unless they are asked for or of priority 1.
filler: [foul, substitution, offside, corner, free_kick]
# What followers are sent while a game is on, written as the traits of questions.yml are.
alerts: [goal, red_card, penalty_awarded, "shot+#penalty"]

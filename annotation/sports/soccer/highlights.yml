# Types that tell the story of a game. Highlights shorten every clip before they drop one of these.
essential: [goal, red_card]
# What followers are sent while a game is on, written as the traits of questions.yml are.
alerts: [goal, red_card, penalty_awarded, "shot+#penalty"]

# Types that tell the story of a game. With some eighty baskets in one, none does by its type alone.
essential: []
# Types that are left out of highlights, unless they are asked for or of priority 1.
filler: [rebound, foul, substitution, turnover, miss, free_throw]
# What followers are sent while a game is on, written as the traits of questions.yml are.
alerts: ["#clutch+dunk", "#clutch+layup", "#clutch+jumper", "#clutch+basket", "#clutch+three_pointer", "#clutch+block",
         "#clutch+#go_ahead", "#clutch+#equaliser"]
period_reel: 90  # seconds, after each period but the last

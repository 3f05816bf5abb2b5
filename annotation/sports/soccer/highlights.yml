# Types that tell the story of a game. Highlights shorten every clip before they drop one of these.
essential: [goal, red_card]

# Types that tell the story of a game. With some eighty baskets in one, none does by its type alone.
essential: []

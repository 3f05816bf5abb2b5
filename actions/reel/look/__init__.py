"""How a reel looks: a club's settings, what the graphics say, and drawing them."""

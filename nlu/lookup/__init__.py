"""What words could mean: the names in the library, and the tables of phrases. The model picks among them."""

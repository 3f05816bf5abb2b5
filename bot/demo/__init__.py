"""A made-up cup, drawn from scratch, so that the product can be tried and tested without footage."""

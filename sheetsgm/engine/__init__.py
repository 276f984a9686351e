"""One turn of any game, as a pure function of the state, the orders and the dice. No game's nouns belong here."""

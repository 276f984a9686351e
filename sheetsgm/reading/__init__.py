"""Players' text to typed orders. A game supplies a `Phrasebook`; everything else here serves every game.

markup -> tokens -> pieces -> clauses -> orders, with `reader` keeping track of what spans sentences.
"""

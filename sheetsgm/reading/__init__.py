"""Players' text to typed orders. A game supplies a `Phrasebook`; everything else here serves every game.

    markup      a post to the lines that count
    sentences   lines to sentences of `tokens`, drawn from `words` and the phrasebook
    pieces      a sentence to what stands between its commas, with its `amounts`
    passages    sentences to passages, each under its heading
    clauses     pieces to one clause for each order
    mood        whether a clause is an order, and meant as it stands
    drafts      clauses to orders
    discourse   runs those three over a text, then applies afterthoughts and `riders`
    reader      the way in

An order is accepted only when nothing in or around it could change its meaning. A gap in the vocabulary should
therefore show up as a question to the GM, not as a wrong order.
"""

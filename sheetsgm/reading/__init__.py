"""Players' text to typed orders. A game supplies a `Phrasebook` or a `Grammar`; the rest serves every game.

    standard    a shortcut past all the rest, for a text that is one order in its standard wording
    markup      a post to the lines that count
    sentences   lines to sentences of `tokens`, which the `lexicon` finds in `glossaries` of `words` and the phrasebook
    pieces      a sentence to what stands between its commas, with its `amounts`
    passages    sentences to passages, each under its heading
    clauses     pieces to one clause for each order
    mood        whether a clause is an order, and meant as it stands
    drafts      clauses to orders
    routes      in place of those three, where places go by number or letter: see `codes` and `legs`
    discourse   runs them over a text, then applies afterthoughts and `riders`
    grammar     in place of all but markup, where orders are too varied for a phrasebook: see `patterns` and `slots`
    reader      the way in

An order is accepted only when nothing in or around it could change its meaning. A gap in the vocabulary should
therefore show up as a question to the GM, not as a wrong order.
"""

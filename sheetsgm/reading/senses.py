"""Settling the words whose meaning depends on their neighbours."""

from sheetsgm.reading.phrases import Unit
from sheetsgm.reading.tokens import Token
from sheetsgm.reading.words import Form, Kind

_NOTHING = Token(Kind.STOP)


def in_context(tokens: list[Token], subjects: set[Unit]) -> list[Token]:
    """`subjects` are nouns in force from a heading."""
    units = subjects | {token.value.unit for token in tokens if token.kind is Kind.UNIT}
    tokens = [_verb_sense(token, units) if token.kind is Kind.VERB else token for token in tokens]
    has_leader = any(unit.leader for unit in units)
    has_verb = any(token.kind is Kind.VERB for token in tokens)
    settled = []
    for token, following in zip(tokens, [*tokens[1:], _NOTHING], strict=False):
        word, kind = token.text.lower(), token.kind
        if word in ("his", "her") and has_leader:
            kind = Kind.MY
        elif word == "they" and not has_verb:
            kind = Kind.THERE  # "They will be led by Arthur"
        elif (word in ("is", "are") and _is_under_way(following)) or _is_manner(token):
            kind = Kind.FILLER
        settled.append(token if kind is token.kind else token.taken_as(kind, token.value))
    return _mend_lists(settled)


def _verb_sense(token: Token, units: set[Unit]) -> Token:
    """A verb such as "raise" is one only if there is something to raise."""
    phrases = tuple(phrase for phrase in token.value.phrases if phrase.about is None or phrase.about in units)
    if not phrases:
        return Token(Kind.UNKNOWN, text=token.text, start=token.start)
    return token if phrases == token.value.phrases else token.taken_as(Kind.VERB, token.value._replace(phrases=phrases))


def _is_under_way(token: Token) -> bool:
    """Whether "is" before this word still gives an order: "is to be", "is attacking", "are led by"."""
    if token.kind is Kind.VERB:
        return token.value.form is Form.GERUND
    return token.kind in (Kind.LEAD, Kind.SEND) or token.value in ("to", "with") or token.text.lower() == "going"


def _is_manner(token: Token) -> bool:
    """An adverb such as "brutally", but not Billy or Italy."""
    word = token.text
    return word.endswith("ly") and token.kind is Kind.UNKNOWN and word.islower() and len(word) > 5


def _mend_lists(tokens: list[Token]) -> list[Token]:
    """Turn "Cattle: 20" round into "20 Cattle", keeping the colon as a sign of it, and drop "Turn 3"."""
    mended: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], _NOTHING], strict=False):
        if token.kind is not Kind.NUMBER or following.kind is Kind.UNIT or not mended:
            mended.append(token)
            continue
        before = [previous.kind for previous in mended[-3:]]
        if mended[-1].text.lower() in ("turn", "round", "chapter", "part"):
            mended.pop()
        elif before[-2:] == [Kind.UNIT, Kind.COLON] and Kind.NUMBER not in before:
            mended[-2:] = [token._replace(text=f"{token.text}:"), mended[-2]]
        elif before[-2:] == [Kind.UNIT, Kind.FILLER] and mended[-1].text.lower() == "x":
            mended[-2:] = [token, mended[-2]]
        else:
            mended.append(token)
    return mended

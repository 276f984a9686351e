"""The wording to suggest for an unclear order. Many share a verb, so it goes by the first telling word that fits."""

import re

EXAMPLES = {
    r"(hire|recruit|appoint).*(ambassador|diplomat|general|admiral)": "Hire Good General Aram in kh",
    r"assassin|kill|murder": "Bes in ac assassinates Wen",
    r"incit|provok|persuad": "Bes in ac incites invasion of kh",
    r"discover|find|search|spy|spies": "Bes in ac discovers any leader",
    r"(break|disrupt|sever).*(tie|alliance|trade)": "Bes in ac breaks tie",
    r"trade|trading": "Bes in ac makes trading partner",
    r"alliance|ally": "Bes in ac negotiates alliance",
    r"treaty|friendship": "Sign Treaty of Friendship with ch",
    r"passage": "Allow passage to ch",
    r"supply": "Allow Rukh supply to cn",
    r"defen[cs]e": "Improve defences by +1",
    r"budget|bonus|diplomacy": "Set diplomatic budget to 100 MU",
    r"maintenance|upkeep": "Pay maintenance",
    r"loot|sack|enslav": "Loot dj, enslave 10",
    r"buy.*slave": "Buy 2 slaves from ch",
    r"(send|give|pay|sell|transfer).*\b(mu|gold|money|goods|slave)": "Send 50 MU and 2 slaves to ch",
    r"(mov|sail|go)\w* with|embark|board": "Aram moves with Tufo",
    r"hire|recruit": "Aram hires MF 10, LC 4",
    r"raid|pira[tc]": "Aram raids dj (LC 3)",
    r"resolve": "Resolve battle in dj with Chay",
    r"attack|invad": "Aram attacks dj",
    r"mov(e|ing)|march|sail|fl(y|ies)|travel|retreat|withdraw": "Aram moves to dj, ch",
    r"disband": "Disband MF 10 under Aram",
    r"assign|militia": "Assign LF-m 20 to Aram",
    r"transfer": "Aram transfers MF 10 to Tufo",
    r"retire|dismiss": "Retire Aram",
    r"liberat": "Liberate dj",
}


def example(text: str) -> str | None:
    return next((wording for sign, wording in EXAMPLES.items() if re.search(rf"\b(?:{sign})", text, re.I)), None)

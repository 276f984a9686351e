# Every case starts from this position, and lists only what differs.
#
# Tiris borders Soara, Scythia and Thracia, and Gorj across mountains.
# Soara also borders Scythia, Braila and Ialomita. Scythia has an open border with Gorj. Hotin lies beyond Braila.
# A lordship with no Owner is independent, and one with no Cattle cell has an output of 10.

# The Red Countess and no traits, so that nothing changes a sum or a price unless the case says so.
usual cells:
  Nations: {Cult: The Red Countess, Vampire: Count Vlad, CV: 6}

position:
  Nations:
    Dracul: {}
  Provinces:
    Tiris: {Owner: Dracul, Borders: "Soara, Scythia, Thracia, Gorj", Mountains: Gorj}
    Soara: {Borders: "Scythia, Braila, Ialomita"}
    Scythia: {Borders: Gorj}
    Thracia: {}
    Gorj: {}
    Braila: {Borders: Hotin}
    Ialomita: {}
    Hotin: {}
  Vampire names:
    Anca: {}

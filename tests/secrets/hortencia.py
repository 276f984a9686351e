"""What a reader of Hortencia may not know."""

from sheetsgm.games.hortencia.charts import Agreed
from sheetsgm.games.hortencia.kinds import Stance, TraitKind
from sheetsgm.games.hortencia.tables import Design, Hex, Power, Quest, Relation, Stack, Story, Token, Trait


def hidden(world, rules, reader):
    rivals = [power.name for power in world[Power] if power.name != reader]
    rival, other = rivals[:2]

    def changed(description, change):
        change(copy := world.copy())
        return description, copy

    def cells(row, **values):
        for name, value in values.items():
            setattr(row, name, value)

    def fund(copy):
        copy[Power][rival].resources += 777

    def cheer(copy):
        cells(copy[Power][rival], order=1, last_order=3, happiness=1, last_happiness=3)

    def instruct(copy):
        cells(copy[Power][rival], casualties=("Elite",), withdraw_at=40, extra_action=True)
        if not any(town.besieger for town in copy.tables["Settlements"]):  # a sally would be news
            copy[Power][rival].stance = Stance.SALLY

    def offer(copy):
        if (rival, other) not in copy[Relation]:
            copy[Relation].add(Relation(nation=rival, other=other))
        copy[Relation][rival, other].trade ^= True

    def agree(copy):
        copy[Agreed].add(Agreed(name="Sky Ships", effects="move +3", nations=(rival,)))

    def bury(copy):
        for row in copy[Hex]:
            row.secret = "A dragon sleeps here."

    def wander(copy):
        held = [Quest(nation=rival, hex=stack.hex) for stack in copy[Stack] if stack.nation == rival]
        if held and held[0].key not in copy[Quest]:
            copy[Quest].add(held[0])

    def unseat(copy):
        if npc := next((name for name in rivals if not copy[Power][name].players), None):
            copy[Trait].add(Trait(nation=npc, name="Old Magic", kind=TraitKind.BOON, effects="explore +1"))
            copy[Design].add(Design(name="Barrow Kings", nation=npc, effects="terror"))
            if npc not in copy[Story]:
                copy[Story].add(Story(nation=npc, goal="Revenge"))

    yield changed("a rival's resources", fund)
    yield changed("a rival's order and happiness", cheer)
    yield changed("a rival's standing orders", instruct)
    yield changed("a rival's tokens", lambda copy: copy[Token].add(Token(nation=rival, name="Favors", amount=9)))
    yield changed("a deal between two others", offer)
    yield changed("an advancement agreed in private", agree)
    yield changed("what the hexes hold", bury)
    yield changed("a rival's exploration event", wander)
    if any(not world[Power][name].players for name in rivals):
        yield changed("an NPC's sheet", unseat)


def covert(world, rules, nation):
    return [
        "Casualties: Elite, Troop",
        "Withdraw at 30%",
        "Hold when besieged",
        "Recruit 500 Ship",
        "Explore A1",
        'Continue "Secret Tunnel"',
        f"Give 99999999 resources to {next(power.name for power in world[Power] if power.name != nation)}",
    ]

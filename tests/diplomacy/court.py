"""Three kingdoms that know nothing of each other, and short ways to play their diplomacy."""

from tests.support.clients import dice

# The ratings are uneven, so that a pool of the wrong traits takes the wrong number of dice.
AVALON = {
    "MAGNITUDE": 3, "MILITARY": 9, "GOVERNMENT": 4, "CULTURE": 5, "AWARENESS": 3, "CRAFT": 2, "INTEGRITY": 7,
    "PERFORMANCE": 8, "PRESENCE": 6, "WAR": 10, "COMPASSION": 2, "CONVICTION": 3, "TEMPERANCE": 4, "VALOR": 1,
}  # fmt: skip
BRILL = {"MILITARY": 1, "GOVERNMENT": 2, "CULTURE": 4, "PRESENCE": 7, "CONVICTION": 5, "VALOR": 3}


def throw(purpose, count, successes=0, **whose):
    """That many dice, of which some show 7 and the rest 6."""
    assert successes <= count
    return dice(purpose, *[7] * successes, *[6] * (count - successes), **whose)


class Row:
    """A row of the rules' action table, with its pools counted from the ratings of Avalon and Brill."""

    def __init__(self, mutation, willpower, minimums, pool, against, months, limit_roll):
        self.mutation, self.willpower, self.minimums, self.months = mutation, willpower, minimums, months
        self.pool, self.against, self.limit_roll = pool, against, limit_roll

    def dice(self, own, opposing, risk=0, restraint=0):
        thrown = [throw("DIPLOMACY", self.pool, own), throw("RESISTANCE", self.against, opposing)]
        if self.limit_roll:
            first, second = (AVALON[virtue] for virtue in self.limit_roll.split())
            thrown.append(throw("LIMIT_RISK", first, risk, kingdom="avalon"))
            thrown.append(throw("LIMIT_RESTRAINT", second, restraint, kingdom="avalon"))
        return thrown


ROWS = {
    row.mutation: row
    for row in [
        Row("disengage", 2, {"GOVERNMENT": 2, "PRESENCE": 3}, 4 + 6, 4 + 7, 3, "CONVICTION TEMPERANCE"),
        Row("severTies", 1, {"GOVERNMENT": 2, "INTEGRITY": 1}, 4 + 7, 5 + 3, 3, "CONVICTION TEMPERANCE"),
        Row("declareWar", 2, {"GOVERNMENT": 2, "WAR": 2}, 4 + 10, 5 + 4, 0, "COMPASSION VALOR"),
        Row(
            "negotiateSurrender",
            2,
            {"GOVERNMENT": 2, "PRESENCE": 3},
            4 + 6,
            1 + 5,
            3,
            "CONVICTION TEMPERANCE",
        ),
        Row("proposeNonAggression", 1, {"GOVERNMENT": 3, "PRESENCE": 2}, 4 + 6, 1 + 3, 0, None),
        Row("proposeTradePact", 2, {"GOVERNMENT": 2, "AWARENESS": 2}, 4 + 3, 2, 0, None),
        Row(
            "proposeAlliance", 1, {"GOVERNMENT": 4, "AWARENESS": 3}, 4 + 3, 4 + 3, 12, "TEMPERANCE COMPASSION"
        ),
        Row("offerBacking", 1, {"PRESENCE": 4, "COMPASSION": 2}, 2 + 6, 2 + 3, 12, "CONVICTION COMPASSION"),
        Row("declareIndependence", 3, {"CULTURE": 3, "PERFORMANCE": 3}, 5 + 8, 1 + 4, 12, "TEMPERANCE VALOR"),
        Row("demandTribute", 2, {"MILITARY": 3, "PRESENCE": 3}, 9 + 6, 1 + 3, 12, "CONVICTION COMPASSION"),
    ]
}


class Court:
    def __init__(self, gm):
        self.gm = gm
        for kingdom in ("avalon", "brill", "corve"):
            gm.kingdom(kingdom)
        self.rate("avalon", **AVALON)
        self.rate("brill", **BRILL)

    def rate(self, kingdom, **ratings):
        lines = [{"trait": trait, "value": value} for trait, value in ratings.items()]
        return self.gm.do("setDominion", kingdom=kingdom, ratings=lines)

    def rating(self, kingdom, field):
        return self.gm.sheet(kingdom, f"dominion {{ {field} }}")["dominion"][field]

    def treaty(self, kind, proposer="avalon", partner="brill", **terms):
        return self.gm.do("decreeTreaty", kind=kind, proposer=proposer, partner=partner, **terms)["id"]

    def war(self, aggressor="brill", defender="avalon"):
        return self.gm.do("decreeWar", aggressor=aggressor, defender=defender)["id"]

    def house_rules(self, **patch):
        self.gm.do("setHouseRules", patch={"diplomacy": patch})

    def list(self, query, field):
        return [each[field] for each in self.gm.ask(f"{{ {query} {{ {field} }} }}")[query]]

    def enemies(self, kingdom="avalon"):
        return [each["id"] for each in self.gm.sheet(kingdom, "atWarWith { id }")["atWarWith"]]

    def prepare(self, mutation):
        """Decrees what an action of Avalon's towards Brill needs, and gives its arguments."""
        match mutation:
            case "disengage":
                return {"target": "brill", "treaties": [self.treaty("NON_AGGRESSION")]}
            case "severTies":
                return {"treaties": [self.treaty("NON_AGGRESSION")]}
            case "declareWar":
                return {"targets": ["brill"]}
            case "negotiateSurrender":
                self.war()
            case "proposeTradePact":
                self.treaty("TRADE_PACT", "corve", "brill", value=2)
            case "declareIndependence":
                self.treaty("BACKING", "brill", "avalon", value=4)
        return {"target": "brill"}

    def play(self, mutation, *successes, more_dice=(), **arguments):
        """Avalon declares an action, and it is resolved at once with the stated successes."""
        arguments = arguments or self.prepare(mutation)
        thrown = [*ROWS[mutation].dice(*successes), *more_dice]
        if ROWS[mutation].months:
            pending = self.gm.do(mutation, kingdom="avalon", **arguments)["id"]
            outcome = self.gm.do("resolveDiplomacy", action=pending, dice=thrown)
        else:
            outcome = self.gm.do(mutation, kingdom="avalon", dice=thrown, **arguments)
        assert outcome["unusedDice"] == 0
        return outcome

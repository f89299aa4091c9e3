"""Development sheets in few words."""

RESOURCES = ("food", "materials", "luxuries", "weapons")

# The four sample buildings of the rules.
COLLEGE = ("ARCANA", "WEAPONS")
LUMBERMILL = ("MATERIALS",)
APOTHECARY = ("HEAL",)
SILVER_HAND = ("THIEVERY", "INTIMIDATE", "LUXURIES", "WEAPONS", "STREETWISE")


def bonus(word):
    return {"resource" if word.lower() in RESOURCES else "skill": word}


def amounts(**some):
    return dict.fromkeys(RESOURCES, 0) | some


class Developed:
    """A kingdom with Intelligence 14, Wisdom and Charisma 12, that favours Food and Luxuries."""

    def __init__(self, gm, level, id="avalon", primary=(), **stores):
        self.gm, self.id = gm, gm.kingdom(id)
        gm.do(
            "setUpDevelopment",
            kingdom=id,
            level=level,
            best="INTELLIGENCE",
            good=["WISDOM", "CHARISMA"],
            primarySkills=list(primary),
            favoured=["FOOD", "LUXURIES"],
        )
        self.do("setStores", **stores)

    def do(self, name, /, **arguments):
        return self.gm.do(name, kingdom=self.id, **arguments)

    def found(self, id, *words, free=True):
        return self.do("foundInstitution", id=id, name=id.title(), bonuses=[*map(bonus, words)], free=free)

    def notable(self, id, *skills):
        return self.do("addNotable", id=id, name=id.title(), skills=list(skills))

    def read(self, select):
        [value] = self.gm.sheet(self.id, f"development {{ {select} }}")["development"].values()
        return value

    def resources(self, field):
        return self.read(f"{field} {{ {' '.join(RESOURCES)} }}")

    def skill(self, name):
        return self.read(f"skill(name: {name})")

    def working(self):
        """For each institution in order, whether each bonus works."""
        institutions = self.read("institutions { id bonuses { working } }")
        return [(each["id"], [one["working"] for one in each["bonuses"]]) for each in institutions]

    def end_month(self):
        """With a missed Stability check, so that Unrest comes from shortages alone."""
        return self.gm.end_month({"purpose": "STABILITY", "faces": [1], "kingdom": self.id})

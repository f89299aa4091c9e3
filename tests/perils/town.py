"""One kingdom with one settlement, and short ways to trouble it."""

ATTRIBUTES = ["FORTUNE", "MILIEU", "SECURITY", "RESILIENCE", "VIRTUE"]


class Town:
    """Camelot, in Avalon, whose hand is steady enough that no Stability check changes its Unrest."""

    def __init__(self, gm):
        self.gm = gm
        gm.kingdom("avalon", [(2, 2)], town="camelot")
        gm.do("setHouseRules", patch={"realm": {"stability": {"passCalms": 0}}})
        gm.do("editKingdom", kingdom="avalon", treasury=100)
        self.player = gm.player("avalon")

    def buy(self, rank, attribute="SECURITY", id="trouble", **more):
        """Buys a peril, with threat added for the purpose."""
        self.gm.do("adjustThreat", settlement="camelot", amount=40)
        more = {"name": id.title(), "rank": rank, "attribute": attribute, **more}
        return self.gm.do("buyPeril", id=id, settlement="camelot", **more)

    def agent(self, grade, kind="RETAINER", id="kay"):
        self.gm.do("addAgent", id=id, kingdom="avalon", name=id.title(), kind=kind, grade=grade)

    def feature(self, attribute, name):
        self.gm.do("commissionFeature", settlement="camelot", attribute=attribute, name=name, free=True)

    def set(self, *attributes, **fields):
        for attribute in attributes:
            self.gm.do("editCommunity", settlement="camelot", attribute=attribute, **fields)

    def community(self, select, viewer=None):
        answer = (viewer or self.gm).ask(f"{{ settlements {{ community {{ {select} }} }} }}")
        return answer["settlements"][0]["community"]

    def ratings(self, select, viewer=None):
        return self.community(f"attributes {{ it: {select} }}", viewer)["attributes"]

    def peril(self, select, id="trouble", viewer=None):
        peril = (viewer or self.gm).ask(f'{{ peril(id: "{id}") {{ it: {select} }} }}')["peril"]
        return peril and peril["it"]

    def tn(self, viewer=None):
        return self.community("tnToAssess { total }", viewer)["tnToAssess"]["total"]

    @property
    def threat(self):
        return self.community("threat")["threat"]

    @property
    def levels(self):
        return [each["it"] for each in self.ratings("level")]

    @property
    def vacancies(self):
        posts = zip(ATTRIBUTES, self.ratings("hasAdministrator"), strict=True)
        return [attribute for attribute, post in posts if not post["it"]]

    @property
    def features(self):
        return [feature["name"] for each in self.ratings("features { name }") for feature in each["it"]]

    @property
    def agents(self):
        """Whether each is busy, by id."""
        return {each["id"]: each["busy"] for each in self.gm.sheet("avalon", "agents { id busy }")["agents"]}

    @property
    def known(self):
        return [peril["id"] for peril in self.player.ask("{ perils { id } }")["perils"]]

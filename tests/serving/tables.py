"""A small campaign with every kind of token, beside another that none of them may reach."""

from tests.support import everything
from tests.support.clients import Client, Gm
from tests.support.servers import OWNER_TOKEN

KINDS_OF_TOKEN = ["none", "revoked", "owner", "gm", "read-only gm", "player", "read-only player"]


class Table:
    def __init__(self, url):
        self.gm = gm = Gm(url, seed="the tests")
        gm.paint((0, 0), (5, 5), terrain="plains")
        gm.kingdom("avalon", [(1, 1), (1, 2)], town="camelot")
        gm.kingdom("mordor", [(3, 3)], town="barad")
        gm.do("introduceKingdoms", kingdom="avalon", other="mordor")
        revoked = gm.do("issueToken", "id token", role="GM", label="Gone")
        gm.do("revokeToken", "", token=revoked["id"])
        watching = gm.do("issueToken", "token", role="GM", label="A screen", readOnly=True)
        self.callers = {
            "none": Client(url),
            "revoked": Client(url, revoked["token"]),
            "owner": Client(url, OWNER_TOKEN),
            "gm": gm,
            "read-only gm": Client(url, watching["token"]),
            "player": gm.player("avalon"),
            "read-only player": gm.player("avalon", readOnly=True),
        }


def whole(gm):
    return everything.state(gm), gm.ask("{ campaign { revision } tokens { id } }")

from statistics import mean

import pytest

from tests.support.clients import dice

FORECAST = "upkeep expectedIncome expectedTreasury stabilityChance economyChance loyaltyChance debtChance"


def forecast(gm):
    return gm.sheet("avalon", f"forecast {{ {FORECAST} }}")["forecast"]


def test_a_forecast_gives_exact_odds(gm):
    gm.kingdom("avalon", [(2, 2)], economy=10, income=1, loyalty=99)
    # Against DC 21, Economy passes on 11 to 20: four totals earn 4 BP, five earn 5 and one earns 6.
    income = 1 + (4 * 4 + 5 * 5 + 6) / 20
    assert forecast(gm) == pytest.approx(
        {
            "upkeep": 1,
            "expectedIncome": income,
            "expectedTreasury": 50 + 0.2 - 1 + income,
            "stabilityChance": 0.2,
            "economyChance": 0.5,
            "loyaltyChance": 0.95,
            "debtChance": 0,
        }
    )


@pytest.mark.parametrize(("treasury", "unrest", "withdrawn"), [(0, 0, 0), (9, 1, 2), (-3, 19, 0)])
def test_a_forecast_is_the_mean_of_every_month_that_could_be(gm, treasury, unrest, withdrawn):
    gm.do("setHouseRules", patch={"checks": {"die": 6}, "realm": {"baseControlDC": 8}})
    gm.kingdom("avalon", [(2, 2)], economy=7)
    gm.do("editKingdom", kingdom="avalon", treasury=treasury, unrest=unrest)
    if withdrawn:
        gm.do("withdraw", kingdom="avalon", bp=withdrawn)
    months = [
        gm.do("endMonth", directives="@preview", dice=[dice("STABILITY", first), dice("INCOME", second)])
        for first in range(1, 7)
        for second in range(1, 7)
    ]
    expected = forecast(gm)
    gains = [sum(event["bp"] for event in month["events"]) for month in months]
    assert expected["expectedTreasury"] == pytest.approx(treasury + mean(gains))
    assert expected["debtChance"] == pytest.approx(mean("in debt" in month["summary"] for month in months))
    passed = ["passes its Economy" in month["summary"] for month in months]
    assert expected["economyChance"] == pytest.approx(mean(passed))


def test_a_backdrop_kingdom_expects_no_change(gm, ruler):
    gm.do("editKingdom", kingdom="avalon", backdrop=True)
    expected = forecast(gm)
    assert (expected["upkeep"], expected["expectedIncome"], expected["expectedTreasury"]) == (0, 0, 50)

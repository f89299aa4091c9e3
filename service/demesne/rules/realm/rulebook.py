"""The numbers of checks and of the realm."""

from msgspec import field

from demesne.rules.numbers import Amount, Count, Positive, Rules, Sides
from demesne.rules.realm.stats import Effects, effects


class CheckRules(Rules, frozen=True):
    die: Sides = 20
    naturals: bool = True
    """On a primary check, the lowest face always fails and the highest always passes."""
    players_send_dice: bool = False


class AlignmentRules(Rules, frozen=True):
    lawful: Effects = field(default_factory=lambda: effects(economy=2))
    chaotic: Effects = field(default_factory=lambda: effects(loyalty=2))
    good: Effects = field(default_factory=lambda: effects(loyalty=2))
    evil: Effects = field(default_factory=lambda: effects(economy=2))
    neutral: Effects = field(default_factory=lambda: effects(stability=2))


class StabilityRules(Rules, frozen=True):
    pass_calms: Count = 1
    pass_earns: Count = 1
    """BP for a pass when there is no Unrest to calm."""
    miss_unrest: Count = 0
    bad_miss_by: Positive = 5
    bad_miss_die: Sides | None = None
    """If set, a bad miss rolls this die for Unrest instead."""
    backdrop_calms: Count = 1


class RealmRules(Rules, frozen=True):
    starting_treasury: Amount = 50
    base_control_dc: Amount = field(default=20, name="baseControlDC")
    alignments: AlignmentRules = field(default_factory=AlignmentRules)
    people_per_hex: Count = 250
    people_per_building_point: Count = 25
    people_per_upkeep: Positive = 250
    base_value_per_wealth: Positive = 500

    stability: StabilityRules = field(default_factory=StabilityRules)
    debt_unrest: Count = 2
    income_divisor: Positive = 5
    hex_loss_unrest: Positive = 11
    anarchy_unrest: Positive = 21

    deposit_gp_per_bp: Positive = 4000
    withdrawal_gp_per_bp: Count = 2000
    withdrawal_unrest_per_bp: Count = 1

    claims_per_month: Count = 3
    constructions_per_month: Count = 3
    size_per_extra_action: Positive = 10
    law_changes_per_month: Count = 1
    leader_changes_per_month: Count = 1

    claim_cost: Count = 1
    demolition_cost: Count = 1
    abandon_unrest: Count = 1
    abandon_settlement_unrest: Count = 4
    move_capital_unrest: Count = 1

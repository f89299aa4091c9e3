#!/bin/sh
# A campaign and its first month, on the machine that runs `demesne serve`.
set -e

DEMESNE_TOKEN=$(demesne campaign new "A month in the Vale")
export DEMESNE_TOKEN

demesne query --var name="The Vale" <<'GRAPHQL'
mutation($name: String!) {
  paintRegion(region: {min: {col: 1, row: 1}, max: {col: 6, row: 6}}, paint: {terrain: "plains"}) { summary }
  createKingdom(id: "vale", name: $name, alignment: LAWFUL_GOOD) { summary }
  claimHex(kingdom: "vale", at: {col: 3, row: 3}) { summary }
}
GRAPHQL

demesne query 'mutation { endMonth(dice: [{purpose: STABILITY, faces: [20]}]) { summary } }'

// A player's sheet and fog of war, live. Open index.html#service=http://127.0.0.1:8000&token=PLAYER_TOKEN
import { createClient } from "graphql-ws";
import type { KnownHexFragment, MapQuery, TableSubscription } from "./dist/types";

const HEX = /* GraphQL */ `fragment KnownHex on Hex { q r sight owner { color } }`;
const MAP = /* GraphQL */ `query Map { hexes { ...KnownHex } }`;
const TABLE = /* GraphQL */ `
  subscription Table($after: Int) {
    updates(after: $after) {
      revision
      mapStale
      changedHexes { ...KnownHex }
      state { campaign { layout } viewer { kingdom { name size treasury controlDC vigilance } } }
    }
  }
`;

const settings = new URLSearchParams(location.hash.slice(1));
const endpoint = `${settings.get("service")}/graphql`;
const authorization = `Bearer ${settings.get("token")}`;
const known = new Map<string, KnownHexFragment>();
const element = (id: string) => document.getElementById(id)!;

async function fetchMap(): Promise<KnownHexFragment[]> {
  const headers = { "content-type": "application/json", authorization };
  const response = await fetch(endpoint, { method: "POST", headers, body: JSON.stringify({ query: MAP + HEX }) });
  return ((await response.json()).data as MapQuery).hexes;
}

function draw({ campaign, viewer: { kingdom } }: TableSubscription["updates"]["state"]) {
  element("name").textContent = kingdom?.name ?? "This needs a player's token";
  element("sheet").textContent =
    kingdom && `Size ${kingdom.size}, ${kingdom.treasury} BP, Control DC ${kingdom.controlDC}, Vigilance ${kingdom.vigilance}`;
  const fog = element("fog") as unknown as SVGSVGElement;
  fog.replaceChildren();
  for (const { q, r, sight, owner } of known.values()) {
    const [cx, cy] = campaign.layout.endsWith("Q") ? [1.5 * q, Math.sqrt(3) * (r + q / 2)] : [Math.sqrt(3) * (q + r / 2), 1.5 * r];
    const dot = fog.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "circle"));
    const look = { cx, cy, r: 0.8, fill: owner?.color ?? "gray", opacity: sight === "WATCHED" ? 1 : 0.3 };
    for (const [name, value] of Object.entries(look)) dot.setAttribute(name, String(value));
  }
  const { x, y, width, height } = fog.getBBox();
  fog.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
}

const client = createClient({
  url: endpoint.replace(/^http/, "ws"),
  connectionParams: { Authorization: authorization },
  retryAttempts: Infinity,
  shouldRetry: () => true,
});

// The client sends these variables again when it reconnects, so the stream resumes where it stopped.
const variables = { after: 0 };
for await (const { data } of client.iterate<TableSubscription>({ query: TABLE + HEX, variables })) {
  if (!data) continue;
  const { revision, mapStale, changedHexes, state } = data.updates;
  if (mapStale) known.clear();
  for (const hex of mapStale ? await fetchMap() : changedHexes) known.set(`${hex.q},${hex.r}`, hex);
  variables.after = revision;
  draw(state);
}

// What the page knows of the campaign, kept level with the service.
import { ask, follow } from "./api.js";
import { attempt, byId } from "./dom.js";

const PROFILE = "{ id name color }";
const HEX = `{ col row terrain road river name owner ${PROFILE} ownerKnown improvements settlement { name } vigilance sight }`;
const OVERVIEW = `query($seenBy: ID) {
  viewer { role readOnly } campaign { name layout revision month season year nextUndo canRedo }
  kingdoms ${PROFILE} knownKingdoms ${PROFILE} armies(seenBy: $seenBy) { name col row kingdom ${PROFILE} } }`;
const UPDATES = `subscription($after: Int, $seenBy: ID) {
  updates(after: $after, seenBy: $seenBy) { revision mapStale changedHexes ${HEX} } }`;

/** @type {any} */
export const table = { hexes: new Map(), seenBy: null, kingdom: null, chosen: null, overlay: false };

export const place = ({ col, row }) => `${col},${row}`;
export const isGm = () => table.viewer.role === "GM";

const events = new EventTarget();
export const on = (name, listener) => events.addEventListener(name, listener);
export const tell = (name) => events.dispatchEvent(new Event(name));

// Loads run one after another, so an older answer never lands on a newer one.
let queue = Promise.resolve();
const inTurn = (load) => { queue = queue.then(attempt(load)); };
let unfollow = () => {};

async function loadOverview() {
  Object.assign(table, await ask(OVERVIEW, { seenBy: table.seenBy }));
  if (!table.kingdoms.some(({ id }) => id === table.kingdom)) table.kingdom = table.kingdoms[0]?.id ?? null;
  tell("change");
}

async function absorb({ mapStale, changedHexes }) {
  if (mapStale) {
    const { hexes } = await ask(`query($seenBy: ID) { hexes(seenBy: $seenBy) ${HEX} }`, { seenBy: table.seenBy });
    table.hexes = new Map(hexes.map((hex) => [place(hex), hex]));
  }
  for (const hex of changedHexes) table.hexes.set(place(hex), hex);
  await loadOverview();
}

/** Shows the map as a kingdom knows it, or with null as the token does. */
export function watch(seenBy) {
  inTurn(async () => {
    unfollow();
    table.seenBy = seenBy;
    await loadOverview();
    // With `after`, the first update is a catch-up that has the map fetched.
    const variables = () => ({ seenBy, after: table.campaign.revision });
    const showTrouble = (text) => { byId("link").textContent = text; };
    const stops = [follow(UPDATES, variables, (update) => inTurn(() => absorb(update)), showTrouble)];
    // Looking through a kingdom's eyes, the GM must still hear of what that kingdom cannot notice.
    if (seenBy) stops.push(follow("subscription { updates { revision } }", () => ({}), () => inTurn(loadOverview), showTrouble));
    unfollow = () => stops.forEach((stop) => stop());
  });
}

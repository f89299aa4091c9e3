import { ask } from "../api.js";
import { banner, el, faint, line, words } from "../dom.js";
import { place, table } from "../table.js";
import { OPTION, options } from "./options.js";

export async function chosenHex() {
  const { chosen: at, seenBy, kingdom } = table;
  const hex = table.hexes.get(place(at));
  if (!hex) return [el("h2", {}, `Unknown (${at.col}, ${at.row})`)];
  const more = await ask(`query($at: Coordinate!, $seenBy: ID, $kingdom: ID!) { hex(at: $at, seenBy: $seenBy) { details gmNotes }
    kingdom(id: $kingdom) { name actions(at: $at) ${OPTION} } }`, { at, seenBy, kingdom: kingdom ?? "none" });
  const features = [hex.terrain, hex.river && "river", hex.road && "road", ...hex.improvements].filter(Boolean);
  return [
    el("h2", {}, `${hex.settlement?.name ?? hex.name ?? words(hex.terrain)} (${hex.col}, ${hex.row})`),
    faint(features.map(words).join(" · ")),
    line("Owner", hex.owner ? banner(hex.owner) : hex.ownerKnown ? "None" : "Unknown"),
    hex.sight && line(words(hex.sight), `Vigilance ${hex.vigilance}`),
    table.armies.filter((army) => place(army) === place(at)).map((army) => line(`⚑ ${army.name}`, banner(army.kingdom))),
    more.hex?.details && el("p", {}, more.hex.details),
    more.hex?.gmNotes && el("p", { className: "bad" }, `GM: ${more.hex.gmNotes}`),
    more.kingdom && [el("h3", {}, `${more.kingdom.name} can`), options(more.kingdom.actions)],
  ];
}

import { ask } from "../api.js";
import { banner, card, el, faint, line, words } from "../dom.js";
import { table } from "../table.js";

export async function agenda() {
  const { agenda: items } = await ask("query($seenBy: ID) { agenda(seenBy: $seenBy) { kind kingdom { name color } text } }", { seenBy: table.seenBy });
  return [
    el("h2", {}, "Coming up"),
    items.length === 0 && faint("Nothing needs a decision."),
    items.map(({ kind, kingdom, text }) => card(line(kingdom && banner(kingdom), el("small", {}, words(kind))), el("p", {}, text))),
  ];
}

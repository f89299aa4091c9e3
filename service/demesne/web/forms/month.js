// Ending the month after a preview. Confirming at the same revision keeps the preview's rolls.
import { ask } from "../api.js";
import { attempt, button, el, faint, line, words } from "../dom.js";
import { ROLLS } from "../panels/chronicle.js";
import { report, show } from "./form.js";
import { send } from "./schema.js";

export const previewMonth = attempt(async (dice = []) => {
  const expect = `@expect(revision: ${(await ask("{ campaign { revision } }")).campaign.revision})`;
  const { events, rolls } = await send("endMonth", { dice }, `@preview ${expect}`, `events { text } ${ROLLS}`);
  const thrown = rolls.filter((roll) => roll.faces.length);
  const labels = thrown.map((roll) => `${roll.kingdom?.name ?? "GM"}: ${words(roll.purpose)}`);
  const boxes = thrown.map((roll, i) => el("input", { value: roll.faces.join(" "), size: 8, ariaLabel: labels[i] }));

  // An entry goes to the first roll that it fits, so earlier rolls of the same sort are sent along with it.
  function tableDice() {
    const entries = thrown.map(({ purpose, kingdom, against }, i) => ({
      purpose, kingdom: kingdom?.id, against, faces: (boxes[i].value.match(/\d+/g) ?? []).map(Number),
    }));
    const sort = ({ purpose, kingdom }) => `${purpose} ${kingdom}`;
    const replaced = (i) => thrown[i].manual || boxes[i].value !== thrown[i].faces.join(" ");
    return entries.filter((entry, i) => entries.some((later, j) => j >= i && replaced(j) && sort(later) === sort(entry)));
  }

  show("The month's end", [
    faint("Nothing is saved yet. Type over any roll to use the table's dice."),
    thrown.map((roll, i) => line(`${labels[i]} (d${roll.sides})`, boxes[i])),
    el("p", {}, button("Preview with these dice", () => previewMonth(tableDice()))),
    events.map(({ text }) => el("p", {}, text)),
  ], "End the month", async () => {
    await send("endMonth", { dice: tableDice() }, expect);
    report("endMonth", { summary: "The month has ended." });
  });
});

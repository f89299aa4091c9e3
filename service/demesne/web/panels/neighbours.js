import { banner, card, el, faint, line, percent, section, words } from "../dom.js";
import { OPTION, options } from "./options.js";
import { figure, figures, ofKingdom } from "./sheet.js";

const RATINGS = "military government culture awareness craft integrity performance presence war compassion conviction temperance valor".split(" ");

const tradeWith = ({ trading, ourStance, theirStance }) =>
  (trading ? "Trading" : `Trade: ours ${words(ourStance).toLowerCase()}, theirs ${words(theirStance).toLowerCase()}`);

async function neighbour(dealings, relation, id) {
  const { actions } = await ofKingdom(`actions(target: ${JSON.stringify(relation.kingdom.id)}) ${OPTION}`);
  const facts = [dealings?.sharesBorder ? "Shares a border" : "No border", dealings && tradeWith(dealings), dealings?.smuggling && "We smuggle"];
  return card(
    line(el("b", {}, banner(relation.kingdom)), relation.atWar ? el("b", { className: "bad" }, "At war") : `Magnitude ${relation.magnitude}`),
    faint(facts.filter(Boolean).join(" · ")),
    relation.treaties.map(({ kind, value, proposer }) => line(`${words(kind)}, ${proposer.id === id ? "ours" : "theirs"}`, value && `Value ${value}`)),
    options(actions),
  );
}

export async function neighbours() {
  const { id, dominion, relations, pendingActions, obligations, armies, neighbours: known } = await ofKingdom(`id
    dominion { magnitude willpower limit ${RATINGS.join(" ")} } armies { name col row }
    neighbours { kingdom { id } sharesBorder ourStance theirStance trading smuggling }
    relations { kingdom { id name color } magnitude atWar treaties { kind value proposer { id } } }
    pendingActions { action targets { name } monthsLeft chance } obligations { text }`);
  const dealingsWith = ({ kingdom }) => known.find((each) => each.kingdom.id === kingdom.id);
  return [
    figures(["magnitude", "willpower", "limit"].map((trait) => figure(words(trait), dominion[trait]))),
    faint(RATINGS.map((trait) => `${words(trait)} ${dominion[trait]}`).join(" · ")),
    section("Known kingdoms", await Promise.all(relations.map((each) => neighbour(dealingsWith(each), each, id)))),
    section("Under way", pendingActions.map(({ action, targets, monthsLeft, chance }) =>
      line(`${words(action)}: ${targets.map(({ name }) => name).join(", ")}`, [`${monthsLeft} months`, chance !== null && ` · ${percent(chance)}`]))),
    section("Obligations", obligations.map(({ text }) => el("p", {}, text))),
    section("Armies", armies.map(({ name, col, row }) => line(name, `(${col}, ${row})`))),
  ];
}

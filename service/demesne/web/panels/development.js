import { card, el, faint, line, section, signed, words } from "../dom.js";
import { figure, figures, ofKingdom, TERMS } from "./sheet.js";

const RESOURCES = ["food", "materials", "luxuries", "weapons"];

const bonus = ({ skill, resource, amount, working }) =>
  el("span", { className: working ? "" : "undone" }, `${words(skill ?? resource)} ${signed(amount)} `);

export async function development() {
  const each = `{ ${RESOURCES.join(" ")} }`;
  const explained = RESOURCES.map((name) => `${name}: explainOutput(resource: ${name.toUpperCase()}) ${TERMS}`);
  const { development: sheet } = await ofKingdom(`development { level stores ${each} workers ${each} netOutput ${each} ${explained.join(" ")}
    skills { skill total terms ${TERMS} } institutions { name size bonuses { skill resource amount working } } notables { name skills } }`);
  if (!sheet) return faint("The GM has not set up development for this kingdom.");
  return [
    el("h2", {}, `Level ${sheet.level}`),
    section("Stores, and next month's change", RESOURCES.map((name) =>
      figure(`${words(name)}: ${sheet.stores[name]} stored, ${sheet.workers[name]} at work`, signed(sheet.netOutput[name]), sheet[name]))),
    section("Institutions", sheet.institutions.map(({ name, size, bonuses }) => card(line(name, `Size ${size}`), faint(bonuses.map(bonus))))),
    section("Notables", sheet.notables.map(({ name, skills }) => line(name, skills.map(words).join(", ")))),
    section("Skills", [figures(sheet.skills.map(({ skill, total, terms }) => figure(words(skill), signed(total), terms)))]),
  ];
}

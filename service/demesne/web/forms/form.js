// The form for any mutation. It opens beside the map, which stays free for picking hexes.
import { attempt, button, byId, el, faint, fill, line, notify, row, words } from "../dom.js";
import { on, table } from "../table.js";
import { loadChoices } from "./choices.js";
import { fields, pick } from "./fields.js";
import { mutation, send } from "./schema.js";

const holder = byId("form");

export function close() {
  holder.hidden = true;
  fill(holder);
}

export function show(title, content, confirm = "", onConfirm = async () => {}) {
  const submit = confirm && el("button", { className: "main" }, confirm);
  const form = el("form", {}, el("h2", {}, title), content, row(submit, button("Close", close)));
  form.onsubmit = attempt(async (event) => {
    event.preventDefault();
    submit.disabled = true;
    await onConfirm().finally(() => { submit.disabled = false; });
  });
  form.onkeydown = (event) => { if (event.key === "Escape") close(); };
  fill(holder, form);
  holder.hidden = false;
  holder.scrollIntoView();
  form.querySelector("input, select, button").focus({ preventScroll: true });
}

/** Shows what a mutation answered. */
export function report(name, result) {
  if (result.token) {
    const link = el("input", { readOnly: true, size: 60, value: new URL(`#token=${result.token}`, location.href), ariaLabel: "Link" });
    show("Hand out this link", [faint("It is shown only once. Whoever has it plays with this token."), el("p", {}, link)]);
    link.select();
  } else if (result.summary || result === true) {
    close();
    notify(result.summary ?? "Done.");
  } else {
    show(words(name), Object.entries(result).map(([key, value]) => line(words(key), [value].flat().join(" "))));
  }
}

export const openForm = attempt(async (name, values = {}) => {
  await loadChoices();
  const { args, description } = mutation(name);
  const inputs = fields(args, values);
  show(words(name), [faint(description), inputs.element], "Confirm", async () => report(name, await send(name, await inputs.read())));
});

on("choose", () => holder.hidden || pick(table.chosen));

// Draws hexes on a canvas whose units are hex radii.
import { place, table } from "../table.js";
import { centre, corners, sides } from "./geometry.js";

// A mark beside each colour, for those who cannot tell the colours apart.
const TERRAINS = {
  plains: ["#cfd796", ""], forest: ["#7fa86e", "♣"], hills: ["#c9b27c", "∩"], mountain: ["#a09a96", "▲"],
  desert: ["#ecd9a0", "∴"], swamp: ["#8fa596", "ψ"], water: ["#8fb9d6", "≈"],
};

function look(terrain) {
  const hue = [...terrain].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 360;
  return Object.hasOwn(TERRAINS, terrain) ? TERRAINS[terrain] : [`hsl(${hue} 25% 76%)`, terrain[0]];
}

/** `scale` is pixels to a radius: detail too small to read is left out. */
export function paint(context, hexes, scale) {
  const { layout } = table.campaign;
  const shape = corners(layout);

  function outline([x, y]) {
    context.beginPath();
    for (const [dx, dy] of shape) context.lineTo(x + dx, y + dy);
    context.closePath();
  }
  function wash(fillStyle) {
    Object.assign(context, { fillStyle }).fill();
  }
  function stroke(strokeStyle, lineWidth) {
    Object.assign(context, { strokeStyle, lineWidth, lineCap: "round" }).stroke();
  }
  function write(text, x, y, size, fillStyle, halo = "") {
    context.save();
    context.translate(x, y);
    context.scale(size / 20, size / 20);
    Object.assign(context, { font: "600 20px Georgia, serif", textAlign: "center", textBaseline: "middle", fillStyle });
    if (halo) Object.assign(context, { strokeStyle: halo, lineWidth: 5, lineJoin: "round" }).strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
    context.restore();
  }

  function ground(hex, [x, y]) {
    const [colour, mark] = look(hex.terrain);
    outline([x, y]);
    wash(colour);
    if (hex.owner) wash(`${hex.owner.color}30`);
    if (hex.sight === "CHARTED") wash("#33363f66");
    if (table.overlay && hex.vigilance) wash(`rgb(255 235 90 / ${Math.min(0.8, 0.2 + hex.vigilance / 15)})`);
    if (scale < 8) return;
    stroke("#00000022", 0.04);
    if (table.overlay && hex.vigilance) write(hex.vigilance, x - 0.45, y - 0.4, 0.55, "#222");
    if (mark && !hex.settlement) write(mark, x, y, 0.85, "#00000038");
  }

  function lines(hex, [x, y]) {
    if (!(hex.river || hex.road || hex.owner)) return;
    const around = sides(layout, hex).map((side) => ({ ...side, other: table.hexes.get(place(side.beyond)) }));
    for (const [feature, colour, width] of [["river", "#4f8cba", 0.2], ["road", "#7a5230", 0.11]]) {
      if (!hex[feature]) continue;
      context.beginPath();
      context.arc(x, y, 0.02, 0, 7);
      for (const { from, to } of around.filter(({ other }) => other?.[feature])) {
        context.moveTo(x, y);
        context.lineTo(x + (from[0] + to[0]) / 2, y + (from[1] + to[1]) / 2);
      }
      stroke(colour, width);
    }
    if (!hex.owner) return;
    context.beginPath();
    for (const { from, to } of around.filter(({ other }) => other?.owner?.id !== hex.owner.id)) {
      context.moveTo(x + from[0] * 0.92, y + from[1] * 0.92);
      context.lineTo(x + to[0] * 0.92, y + to[1] * 0.92);
    }
    stroke(hex.owner.color, 0.15);
  }

  function labels(hex, [x, y]) {
    if (hex.settlement) write("♜", x, y - 0.05, 1.1, "#2b2620", "#fffdf7");
    else if (hex.improvements.length && scale > 8) write("▪", x + 0.4, y - 0.4, 0.6, "#5c4322");
    const name = hex.settlement?.name ?? hex.name;
    if (name && scale > 12) write(name.slice(0, 30), x, y + 0.75, 12 / scale, "#2b2620", "#fffdf7");
  }

  for (const layer of [ground, lines, labels]) for (const hex of hexes) layer(hex, centre(layout, hex));
  for (const army of table.armies) {
    const [x, y] = centre(layout, army);
    write("⚑", x + 0.4, y - 0.25, 1.1, army.kingdom.color, "#fffdf7");
  }
  if (table.chosen) {
    outline(centre(layout, table.chosen));
    stroke("#fff", 0.2);
    stroke("#222", 0.08);
  }
}

// Draws hexes on a canvas whose units are hex radii.
import { place, table } from "../table.js";
import { centre, corners, sides } from "./geometry.js";

// A mark beside each colour, for those who cannot tell the colours apart.
const TERRAINS = {
  plains: ["#cfd796", ""], forest: ["#7fa86e", "♣"], hills: ["#c9b27c", "∩"], mountain: ["#a09a96", "▲"],
  desert: ["#ecd9a0", "∴"], swamp: ["#8fa596", "ψ"], water: ["#8fb9d6", "≈"],
};

// Pixels to a radius below which a hex is a mere dot, and below which marks and names are too small to read.
const [SHAPED, MARKED, NAMED] = [2.5, 8, 12];
const [NAME_PIXELS, NAME_LETTERS] = [12, 30];

/** How far from a hex's centre, in radii, its painting or a change to it can show. */
export const overhang = (scale) => 2 + (scale > NAMED ? (NAME_PIXELS * NAME_LETTERS) / 2 / scale : 0);

function look(terrain) {
  if (Object.hasOwn(TERRAINS, terrain)) return TERRAINS[terrain];
  const hue = [...terrain].reduce((sum, letter) => (sum * 7 + letter.charCodeAt(0)) % 360, 0);
  return [`hsl(${hue} 25% 76%)`, terrain === "unspecified" ? "?" : terrain[0]];
}

function brushes(context) {
  const shape = corners(table.campaign.layout);
  Object.assign(context, { font: "600 20px Georgia, serif", textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
  return {
    outline([x, y]) {
      context.beginPath();
      for (const [dx, dy] of shape) context.lineTo(x + dx, y + dy);
      context.closePath();
    },
    stroke(strokeStyle, lineWidth) {
      Object.assign(context, { strokeStyle, lineWidth }).stroke();
    },
    write(text, x, y, size, fillStyle, halo = "") {
      context.save();
      context.transform(size / 20, 0, 0, size / 20, x, y);
      if (halo) Object.assign(context, { strokeStyle: halo, lineWidth: 5 }).strokeText(text, 0, 0);
      Object.assign(context, { fillStyle }).fillText(text, 0, 0);
      context.restore();
    },
  };
}

/** `scale` is pixels to a radius. */
export function paintLand(context, hexes, scale) {
  const { layout } = table.campaign;
  const { outline, stroke, write } = brushes(context);

  function ground(hex, [x, y]) {
    const [colour, mark] = look(hex.terrain);
    const watch = table.overlay && hex.vigilance;
    const washes = [
      colour, hex.owner && `${hex.owner.color}30`, hex.sight === "CHARTED" && "#33363f66",
      watch && `rgb(255 235 90 / ${Math.min(0.8, 0.2 + watch / 15)})`,
    ];
    if (scale >= SHAPED) outline([x, y]);
    for (const wash of washes.filter(Boolean)) {
      context.fillStyle = wash;
      if (scale >= SHAPED) context.fill();
      else context.fillRect(x - 1, y - 1, 2, 2);
    }
    if (scale < MARKED) return;
    stroke("#00000022", 0.04);
    if (watch) write(watch, x - 0.45, y - 0.4, 0.55, "#222");
    if (mark && !hex.settlement) write(mark, x, y, 0.85, "#00000038");
  }

  function lines(hex, [x, y]) {
    if (!(hex.river || hex.road || hex.owner)) return;
    const around = sides(layout, hex).map(({ from, to, across, down }) =>
      ({ from, to, other: table.hexes.get(place({ col: hex.col + across, row: hex.row + down })) }));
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
    else if (hex.improvements.length && scale > MARKED) write("▪", x + 0.4, y - 0.4, 0.6, "#5c4322");
    const name = hex.settlement?.name ?? hex.name;
    if (name && scale > NAMED) write(name.slice(0, NAME_LETTERS), x, y + 0.75, NAME_PIXELS / scale, "#2b2620", "#fffdf7");
  }

  for (const layer of [ground, lines, labels]) for (const hex of hexes) layer(hex, centre(layout, hex));
}

/** What stands on the land: the armies, and the ring round the chosen hex. */
export function paintPieces(context) {
  const { layout } = table.campaign;
  const { outline, stroke, write } = brushes(context);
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

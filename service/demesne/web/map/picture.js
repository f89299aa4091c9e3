// The land as it was last painted. Sliding and stretching this costs the same for any size of map.
import { table } from "../table.js";
import { centre, hexAt } from "./geometry.js";
import { overhang, paintLand } from "./paint.js";

const canvas = document.createElement("canvas");
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
/** The point of the map in the picture's middle, and the pixels to a hex's radius. */
let painted = { x: 0, y: 0, scale: 0 };

/** Makes a context draw in the map's units, as a camera sees them. */
export function aim(target, { x, y, scale }) {
  const zoom = scale * devicePixelRatio;
  target.setTransform(zoom, 0, 0, zoom, target.canvas.width / 2 - x * zoom, target.canvas.height / 2 - y * zoom);
}

/** The least box that holds some points, with a margin, as left, top, right and bottom. */
export function boxAround(points, margin) {
  const edge = (axis, pick) => points.reduce((most, point) => pick(most, point[axis]), points[0][axis]);
  return [edge(0, Math.min) - margin, edge(1, Math.min) - margin, edge(0, Math.max) + margin, edge(1, Math.max) + margin];
}

/** The box is in whole pixels, so that it leaves no seam. */
function paintBox(left, top, right, bottom) {
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.clearRect(left, top, right - left, bottom - top);
  aim(context, painted);
  const toMap = context.getTransform().inverse();
  const hexBeyond = (x, y, margin) => {
    const point = toMap.transformPoint({ x, y });
    return hexAt(table.campaign.layout, [point.x + margin, point.y + margin]);
  };
  const margin = overhang(painted.scale) + 2;
  const [low, high] = [hexBeyond(left, top, -margin), hexBeyond(right, bottom, margin)];
  const inBox = ({ col, row }) => col >= low.col && col <= high.col && row >= low.row && row <= high.row;
  paintLand(context, [...table.hexes.values()].filter(inBox), painted.scale);
  context.restore();
}

export function paintAll(camera, { width, height }) {
  painted = { ...camera };
  Object.assign(canvas, { width, height });
  paintBox(0, 0, width, height);
}

/** Paints again only where some hexes lie. */
export function touchUp(hexes) {
  const zoom = painted.scale * devicePixelRatio;
  const pixels = hexes.map((hex) => centre(table.campaign.layout, hex))
    .map(([x, y]) => [canvas.width / 2 + (x - painted.x) * zoom, canvas.height / 2 + (y - painted.y) * zoom]);
  const [left, top, right, bottom] = boxAround(pixels, overhang(painted.scale) * zoom).map(Math.round);
  if (right < 0 || bottom < 0 || left > canvas.width || top > canvas.height) return;
  paintBox(Math.max(left, 0), Math.max(top, 0), Math.min(right, canvas.width), Math.min(bottom, canvas.height));
}

/** Lays the picture on a context that draws in the map's units. */
export function layOn(target) {
  const [width, height] = [canvas.width, canvas.height].map((side) => side / painted.scale / devicePixelRatio);
  target.drawImage(canvas, painted.x - width / 2, painted.y - height / 2, width, height);
}

// Panning, zooming and choosing a hex, by pointer or by keyboard.
import { byId } from "../dom.js";
import { on, table, tell } from "../table.js";
import { centre, hexAt } from "./geometry.js";
import { paintPieces } from "./paint.js";
import { aim, boxAround, layOn, paintAll, touchUp } from "./picture.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const canvas = byId("map");
const context = canvas.getContext("2d");
const camera = { x: 0, y: 0, scale: 0 };
let settling;
let paintedStyle = "";

const style = () => `${table.campaign.layout} ${table.overlay}`;

/** @returns {[number, number]} */
const onMap = (x, y) => [camera.x + (x - canvas.clientWidth / 2) / camera.scale, camera.y + (y - canvas.clientHeight / 2) / camera.scale];

function frameAll() {
  const [left, top, right, bottom] = boxAround([...table.hexes.values()].map((hex) => centre(table.campaign.layout, hex)), 1.5);
  const scale = Math.min(45, canvas.clientWidth / (right - left), canvas.clientHeight / (bottom - top));
  Object.assign(camera, { x: (left + right) / 2, y: (top + bottom) / 2, scale });
}

function show() {
  if (!camera.scale) return;
  context.reset();
  aim(context, camera);
  layOn(context);
  paintPieces(context);
}

function repaint() {
  if (!canvas.clientWidth || !canvas.clientHeight) return;
  if (!camera.scale && table.hexes.size) frameAll();
  if (!camera.scale) return;
  Object.assign(canvas, { width: canvas.clientWidth * devicePixelRatio, height: canvas.clientHeight * devicePixelRatio });
  paintAll(camera, canvas);
  paintedStyle = style();
  show();
}

function moved() {
  show();
  clearTimeout(settling);
  settling = setTimeout(repaint, 120);
}

export function zoom(factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
  if (!camera.scale) return;
  const before = onMap(x, y);
  camera.scale = Math.min(120, Math.max(0.5, camera.scale * factor));
  camera.x += before[0] - onMap(x, y)[0];
  camera.y += before[1] - onMap(x, y)[1];
  moved();
}

function choose(hex) {
  table.chosen = hex;
  tell("choose");
}

/** Where each finger or button that is down was last seen. */
const pointers = new Map();
let dragged = 0;
canvas.onpointerdown = ({ pointerId, offsetX, offsetY }) => {
  dragged = 0;
  pointers.set(pointerId, [offsetX, offsetY]);
  canvas.setPointerCapture(pointerId);
};
canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => pointers.delete(pointerId);
canvas.onpointermove = ({ pointerId, buttons, offsetX, offsetY }) => {
  if (!buttons || !pointers.has(pointerId) || !camera.scale) return;
  const [x, y] = pointers.get(pointerId);
  pointers.set(pointerId, [offsetX, offsetY]);
  dragged += Math.hypot(offsetX - x, offsetY - y);
  const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
  if (other) {
    const [before, after] = [Math.hypot(x - other[0], y - other[1]), Math.hypot(offsetX - other[0], offsetY - other[1])];
    if (before && after) zoom(after / before, other[0], other[1]);
  } else {
    camera.x -= (offsetX - x) / camera.scale;
    camera.y -= (offsetY - y) / camera.scale;
    moved();
  }
};
canvas.onclick = (event) => camera.scale && dragged < 5 && choose(hexAt(table.campaign.layout, onMap(event.offsetX, event.offsetY)));
canvas.onwheel = (event) => {
  event.preventDefault();
  zoom(1.002 ** -event.deltaY, event.offsetX, event.offsetY);
};
canvas.onkeydown = (event) => {
  if (["+", "=", "-"].includes(event.key)) zoom(event.key === "-" ? 0.8 : 1.25);
  if (!ARROWS[event.key] || !camera.scale) return;
  event.preventDefault();
  const { col, row } = table.chosen ?? hexAt(table.campaign.layout, [camera.x, camera.y]);
  const next = { col: col + ARROWS[event.key][0], row: row + ARROWS[event.key][1] };
  [camera.x, camera.y] = centre(table.campaign.layout, next);
  moved();
  choose(next);
};

new ResizeObserver(repaint).observe(canvas);
on("choose", show);
on("change", () => (style() === paintedStyle ? show() : repaint()));
on("map", repaint);
on("hexes", ({ detail: hexes }) => {
  if (!camera.scale) return repaint();
  touchUp(hexes);
  show();
});

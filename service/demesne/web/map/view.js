// Panning, zooming and choosing a hex, by pointer or by keyboard.
import { byId } from "../dom.js";
import { on, table, tell } from "../table.js";
import { centre, hexAt } from "./geometry.js";
import { paint } from "./paint.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const canvas = byId("map");
const context = canvas.getContext("2d");
const camera = { x: 0, y: 0, scale: 0 };
// While the map moves, its last painting is slid and stretched, which costs the same at any size.
const last = { picture: document.createElement("canvas"), ...camera };
let settling;

/** @returns {[number, number]} */
const onMap = (x, y) => [camera.x + (x - canvas.clientWidth / 2) / camera.scale, camera.y + (y - canvas.clientHeight / 2) / camera.scale];

function aim() {
  context.reset();
  context.translate(canvas.width / 2, canvas.height / 2);
  context.scale(camera.scale * devicePixelRatio, camera.scale * devicePixelRatio);
  context.translate(-camera.x, -camera.y);
}

function frameAll() {
  const points = [...table.hexes.values()].map((hex) => centre(table.campaign.layout, hex));
  const span = (axis) => [Math.min, Math.max].map((pick) => points.reduce((most, at) => pick(most, at[axis]), points[0][axis]));
  const [[left, right], [top, bottom]] = [span(0), span(1)];
  const scale = Math.min(45, canvas.clientWidth / (right - left + 3), canvas.clientHeight / (bottom - top + 3));
  Object.assign(camera, { x: (left + right) / 2, y: (top + bottom) / 2, scale });
}

function repaint() {
  if (!camera.scale && table.hexes.size) frameAll();
  if (!camera.scale) return;
  const size = { width: canvas.clientWidth * devicePixelRatio, height: canvas.clientHeight * devicePixelRatio };
  Object.assign(canvas, size);
  aim();
  const [[left, top], [right, bottom]] = [onMap(0, 0), onMap(canvas.clientWidth, canvas.clientHeight)];
  const inView = [...table.hexes.values()].filter((hex) => {
    const [x, y] = centre(table.campaign.layout, hex);
    return x > left - 2 && x < right + 2 && y > top - 2 && y < bottom + 2;
  });
  paint(context, inView, camera.scale);
  Object.assign(last.picture, size).getContext("2d")?.drawImage(canvas, 0, 0);
  Object.assign(last, camera);
}

function moved() {
  if (!last.scale) return;
  aim();
  const [width, height] = [last.picture.width, last.picture.height].map((side) => side / last.scale / devicePixelRatio);
  context.drawImage(last.picture, last.x - width / 2, last.y - height / 2, width, height);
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

let dragged = 0;
canvas.onpointerdown = (event) => {
  dragged = 0;
  canvas.setPointerCapture(event.pointerId);
};
canvas.onpointermove = ({ buttons, movementX, movementY }) => {
  if (!buttons || !camera.scale) return;
  dragged += Math.abs(movementX) + Math.abs(movementY);
  camera.x -= movementX / camera.scale;
  camera.y -= movementY / camera.scale;
  moved();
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
  choose(next);
};

new ResizeObserver(repaint).observe(canvas);
for (const name of ["change", "choose"]) on(name, repaint);

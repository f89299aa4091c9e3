// Hexes of radius 1. A layout is ODD_Q, EVEN_Q, ODD_R or EVEN_R.
const ROOT3 = Math.sqrt(3);

/** @returns {[number, number]} */
export function centre(layout, { col, row }) {
  const shift = (index) => ((index & 1) === (layout.startsWith("ODD") ? 1 : 0) ? 0.5 : 0);
  return layout.endsWith("Q") ? [1.5 * col, ROOT3 * (row + shift(col))] : [ROOT3 * (col + shift(row)), 1.5 * row];
}

export function hexAt(layout, [x, y]) {
  const [across, down] = layout.endsWith("Q") ? [1.5, ROOT3] : [ROOT3, 1.5];
  const [col, row] = [Math.round(x / across), Math.round(y / down)];
  const near = [-1, 0, 1].flatMap((dc) => [-1, 0, 1].map((dr) => ({ col: col + dc, row: row + dr })));
  const away = (hex) => Math.hypot(centre(layout, hex)[0] - x, centre(layout, hex)[1] - y);
  return near.reduce((best, hex) => (away(hex) < away(best) ? hex : best));
}

export function corners(layout) {
  const turn = layout.endsWith("Q") ? 0 : 0.5;
  return [0, 1, 2, 3, 4, 5].map((i) => [Math.cos(((i + turn) * Math.PI) / 3), Math.sin(((i + turn) * Math.PI) / 3)]);
}

const sidesByParity = new Map();

/** A hex's six sides: their ends, measured from its centre, and the step to the hex beyond each. */
export function sides(layout, hex) {
  const like = { col: hex.col & 1, row: hex.row & 1 };
  const key = `${layout} ${like.col} ${like.row}`;
  if (!sidesByParity.has(key)) {
    const [x, y] = centre(layout, like);
    sidesByParity.set(key, corners(layout).map((from, i, all) => {
      const to = all[(i + 1) % 6];
      const beyond = hexAt(layout, [x + from[0] + to[0], y + from[1] + to[1]]);
      return { from, to, across: beyond.col - like.col, down: beyond.row - like.row };
    }));
  }
  return sidesByParity.get(key);
}

// Draws screenshots of imaginary Sudoku apps, in many styles.

const GIVENS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

// Page, square, thin line, heavy line, given, entry, marks, highlight, selection, selected digit.
const THEMES = [
  ["#fff", "#fff", "#bec6d4", "#344861", "#344861", "#325aaf", "#6e7c8c", "#e2ebf3", "#bbdefb"],
  ["#14151a", "#25242c", "#101014", "#000", "#a5a8b3", "#5c9ae6", "#80838c", "#18191e", "#1c4a7e"],
  ["#f4ecd8", "#fbf5e6", "#c9b995", "#5b4630", "#3b2c1a", "#1d7a46", "#7a6a50", "#f0e2bc", "#e8b04a"],
  ["#000", "#000", "#3a3a3a", "#bbb", "#fff", "#ffb74d", "#999", "#1e2430", "#3d5afe", "#fff"],
  ["#eee", "#fff", "#e0e0e0", "#999", "#000", "#777", "#555", "#fff3a0", "#ffd900"],
  ["#fff", "#fff", "#000", "#000", "#000", "#00f", "#444", "#d8f0d8", "#2962ff", "#fff"],
  ["#0d2b45", "#16405f", "#2f6187", "#8fc1e3", "#f2f6fa", "#7fe0b0", "#9db8cc", "#1f547a", "#f2f6fa", "#0d2b45"],
];
const RULINGS = ["lines", "borderless", "tiles", "ticks", "boxes", "chequered", "discs", "lines"];
const FONTS = ["sans-serif", "serif", "monospace", "Liberation Sans", "URW Gothic", "P052", "Nimbus Sans Narrow"];
// The screen, then the grid's left, top and side.
const SCREENS = [
  [1170, 2532, 24, 520, 1122],
  [1280, 800, 180, 130, 504],
  [375, 667, 8, 90, 359],
  [2560, 1440, 900, 300, 720],
  [720, 1280, 0, 200, 720],
  [460, 460, 1, 1, 458],
];

/**
 * The screenshot with this number: its style, and what each square holds.
 * @param {number} number
 */
export function scene(number) {
  let state = 7919 * (number + 1);
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  /** @type {<T>(choices: T[]) => T} */
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const [filled, marked] = [pick([0, 0.2, 0.5, 0.9]), pick([0, 0.3, 0.9])];
  const squares = [...SOLUTION].map((solved, index) => {
    const given = GIVENS[index] !== ".";
    const digit = given || random() < filled ? `${((Number(solved) + number) % 9) + 1}` : "";
    const marks = !digit && random() < marked ? [..."123456789"].filter(() => random() < 0.3) : [];
    return { digit, given, marks };
  });
  return {
    squares,
    theme: THEMES[number % THEMES.length],
    ruling: RULINGS[number % RULINGS.length],
    screen: pick(SCREENS),
    font: pick(FONTS),
    weight: pick(["normal", "bold"]),
    digitSize: 0.55 + 0.3 * random(),
    centreMarks: random() < 0.3,
    selected: Math.floor(random() * 81),
    order: 9,
  };
}

/** @typedef {ReturnType<typeof scene>} Scene */

/**
 * The 81 squares of a scene, with `.` for none.
 * @param {Scene} scene
 * @param {{ givensOnly?: boolean }} [options]
 * @returns {string}
 */
export const lineOf = ({ squares }, { givensOnly } = {}) =>
  squares.map(({ digit, given }) => ((given || !givensOnly) && digit) || ".").join("");

/**
 * Runs in the browser.
 * @param {Scene} scene
 * @returns {string} A PNG as a data URL.
 */
function paint({ squares, theme, ruling, screen, font, weight, digitSize, centreMarks, selected, order }) {
  const [page, paper, thin, heavy, givenInk, entryInk, markInk, highlight, selection, selectedInk] = theme;
  const [width, height, left, top, side] = screen;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const gap = { boxes: side / 60, tiles: side / 100 }[ruling] ?? 0;
  const pitch = (side - 2 * gap) / order;
  const hair = Math.max(1, Math.round(pitch / 50));
  /** @type {(index: number) => number} */
  const offset = (index) => index * pitch + Math.min(2, Math.floor(index / 3)) * gap;
  /** @type {(colour: string, x: number, y: number, wide: number, high: number, radius?: number) => void} */
  const fill = (colour, x, y, wide, high, radius = 0) => {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(Math.round(x), Math.round(y), Math.round(wide), Math.round(high), radius);
    context.fill();
  };
  /** @type {(text: string, colour: string, x: number, y: number, size: number, bold?: string) => void} */
  const write = (text, colour, x, y, size, bold = "normal") => {
    Object.assign(context, { fillStyle: colour, font: `${bold} ${size * pitch}px ${font}`, textAlign: "center" });
    context.fillText(text, x, y + 0.35 * size * pitch);
  };

  fill(page, 0, 0, width, height);
  context.translate(left, top);
  write("Mistakes: 1/3    Medium    04:27", markInk, side / 2, -0.5 * pitch, 0.4);
  for (let key = 0; key < 9; key++) {
    const [x, y] = width > height ? [9.5 + (key % 3) * 1.3, 2 + Math.floor(key / 3) * 1.3] : [key, 9.6];
    fill(highlight, ((x + 0.05) * side) / 9, (y * side) / 9, side / 10, side / 9, pitch / 10);
    write(`${key + 1}`, entryInk, ((x + 0.5) * side) / 9, ((y + 0.5) * side) / 9, 0.7);
  }

  if (ruling === "tiles") fill(thin, 0, 0, side, side);
  for (let index = 0; index < order * order; index++) {
    const { digit, given, marks } = squares[index % 81];
    const [row, column] = [Math.floor(index / order), index % order];
    const [x, y] = [offset(column), offset(row)];
    const isShaded =
      ruling === "chequered"
        ? (Math.floor(row / 3) + Math.floor(column / 3)) % 2
        : row === Math.floor(selected / order) || column === selected % order;
    const colour = index === selected ? selection : isShaded ? highlight : paper;
    if (ruling === "tiles") {
      fill(colour, x + hair, y + hair, pitch - 2 * hair, pitch - 2 * hair, pitch / 8);
    } else {
      fill(colour, x, y, pitch + 1, pitch + 1);
    }
    if (ruling === "discs" && given && index !== selected) {
      fill(thin === heavy ? highlight : thin, x + 0.08 * pitch, y + 0.08 * pitch, 0.84 * pitch, 0.84 * pitch, pitch);
    }
    const ink = (index === selected && selectedInk) || (given ? givenInk : entryInk);
    write(digit, ink, x + pitch / 2, y + pitch / 2, digitSize, given ? weight : "normal");
    if (centreMarks) {
      write(marks.slice(0, 5).join(""), entryInk, x + pitch / 2, y + pitch / 2, 0.3);
    } else {
      for (const mark of marks) {
        const [across, down] = [(Number(mark) - 1) % 3, Math.floor((Number(mark) - 1) / 3)];
        write(mark, markInk, x + (0.2 + 0.3 * across) * pitch, y + (0.2 + 0.3 * down) * pitch, 0.27);
      }
    }
  }

  for (let line = 0; line <= order && ruling !== "tiles"; line++) {
    const isHeavy = line % 3 === 0;
    const isBorder = line === 0 || line === order;
    if ((isBorder && ["borderless", "ticks"].includes(ruling)) || (isHeavy && ruling === "boxes")) continue;
    const [colour, thickness] = isHeavy ? [heavy, 2 * hair] : [thin, hair];
    const trim = ruling === "ticks" && !isHeavy ? 0.18 * pitch : 0;
    for (let square = 0; square < order; square++) {
      const [across, along] = [offset(line) - thickness / 2, offset(square) + trim];
      fill(colour, across, along, thickness, pitch - 2 * trim + 1);
      fill(colour, along, across, pitch - 2 * trim + 1, thickness);
    }
  }
  return canvas.toDataURL();
}

/**
 * @param {import("@playwright/test").Page} page Any page, whose canvas does the drawing.
 * @param {Scene} scene
 * @returns {Promise<{ name: string, mimeType: string, buffer: Buffer }>} A file for a file input.
 */
export async function screenshot(page, scene) {
  const [, base64] = (await page.evaluate(paint, scene)).split(",");
  return { name: "screenshot.png", mimeType: "image/png", buffer: Buffer.from(base64, "base64") };
}

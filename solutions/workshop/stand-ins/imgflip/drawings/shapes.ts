/** Every template is a square of this many pixels. */
export const SIZE = 600;

export const INK = "#2b2440";

/** Where a caption goes. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  ink?: string;
}

export interface Drawing {
  /** SVG shapes. They inherit a thick outline and no fill. */
  art: string;
  boxes: Box[];
}

export const box = (
  x: number,
  y: number,
  width: number,
  height: number,
  ink?: string,
): Box => ({ x, y, width, height, ink });

export const shape = (d: string, fill = "none"): string =>
  `<path d="${d}" fill="${fill}"/>`;

/** A shape with no outline. */
export const patch = (d: string, fill: string): string =>
  `<path d="${d}" fill="${fill}" stroke="none"/>`;

export const line = (d: string, colour: string, width = 5): string =>
  `<path d="${d}" stroke="${colour}" stroke-width="${width}"/>`;

export const disc = (x: number, y: number, r: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

export const dot = (x: number, y: number, r: number, fill = INK): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" stroke="none"/>`;

export const plate = ({ x, y, width, height }: Box, fill = "#fff"): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="14" fill="${fill}"/>`;

/** Fills the picture from this height down. */
export const backdrop = (fill: string, top = 0): string =>
  patch(`M0 ${top}H${SIZE}V${SIZE}H0z`, fill);

export const place = (transform: string, ...shapes: string[]): string =>
  `<g transform="${transform}">${shapes.join("")}</g>`;

export const cloud = (x: number, y: number): string =>
  patch(
    `M${x} ${y}a20 20 0 0 1 6-39a30 30 0 0 1 57-6a23 23 0 0 1 17 45z`,
    "#fff",
  );

export const sweat = (x: number, y: number): string =>
  `<path d="M${x} ${y}q-15 22 0 24q15-2 0-24z" fill="#9fe0ff" stroke-width="3"/>`;

const eyes = dot(-16, -6, 5) + dot(16, -6, 5);
const cheeks = dot(-28, 8, 7, "#ff9aa8") + dot(28, 8, 7, "#ff9aa8");

const faces = {
  happy: eyes + cheeks + shape("M-12 8h24q0 16-12 16t-12-16z", "#fff"),
  blank: eyes + shape("M-11 14h22"),
  worried: eyes + shape("M-26-17l14-6M26-17l-14-6M-13 18q13-13 26 0"),
  finished: shape(
    "M-23-13l13 13m0-13l-13 13M10-13l13 13m0-13l-13 13M-15 17q5-7 10 0t10 0t10 0",
  ),
};

export type Mood = keyof typeof faces;

export const face = (x: number, y: number, mood: Mood, scale = 1): string =>
  place(`translate(${x} ${y}) scale(${scale})`, faces[mood]);

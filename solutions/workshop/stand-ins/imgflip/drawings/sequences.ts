import {
  backdrop,
  box,
  disc,
  dot,
  face,
  line,
  patch,
  place,
  plate,
  shape,
  sweat,
  type Drawing,
  type Mood,
} from "./shapes.ts";

const stand = shape("M30 250h240q0 16-30 16H60q-30 0-30-16z", "#fff");
const sparkle = (x: number, y: number): string =>
  patch(`M${x} ${y}q3 15 18 18q-15 3-18 18q-3-15-18-18q15-3 18-18z`, "#ffb703");

export const cakes: Drawing = {
  boxes: [box(310, 20, 280, 260), box(310, 320, 280, 260)],
  art: [
    backdrop("#fff"),
    patch("M0 0h300v300H0z", "#ffe3ef") + patch("M0 300h300v300H0z", "#d9dbe6"),
    stand + plate(box(56, 170, 188, 80), "#ffb3cf"),
    plate(box(84, 116, 132, 54), "#fff6e0") +
      plate(box(112, 76, 76, 40), "#ffb3cf"),
    line("M98 136q13 18 26 0q13 18 26 0q13 18 26 0q13 18 26 0", "#f2789f"),
    disc(150, 60, 14, "#e8485c") + shape("M150 46q2-16 14-20"),
    face(150, 206, "happy"),
    sparkle(46, 70) + sparkle(250, 40) + sparkle(262, 116),
    place(
      "translate(0 300)",
      stand,
      shape(
        "M44 250q-4-50 30-58q60-20 130 4q50 10 50 54q10 34-8 34t-14-34z",
        "#c99a86",
      ),
      place("rotate(17 160 170)", plate(box(104, 142, 124, 48), "#6f5548")),
      place("rotate(-32 70 160)", plate(box(40, 146, 60, 32), "#c99a86")),
      shape("M176 144l8-34l10 2l-6 36z", "#fff"),
      shape(
        "M190 106q-26-16-4-48q4 16 16 14q0-14 10-20q16 44-22 54z",
        "#ff8a3d",
      ),
      line("M130 116q-16-18 0-34t0-36M100 110q-12-14 0-28", "#8d88a3"),
      face(136, 220, "finished") + disc(22, 276, 12, "#e8485c"),
    ),
    shape("M300 0v600M0 300h600"),
  ].join(""),
};

const domino = (
  x: number,
  height: number,
  tilt: number,
  fill: string,
  mood: Mood,
): string => {
  const width = height * 0.4;
  return place(
    `translate(${x} 470) rotate(${tilt})`,
    plate(box(-width, -height, width, height), fill),
    shape(`M${-width * 0.85} ${-height / 2}h${width * 0.7}`),
    face(-width / 2, -height * 0.74, mood, height / 240),
    dot(-width * 0.68, -height * 0.34, height / 26),
    dot(-width * 0.32, -height * 0.16, height / 26),
  );
};

const chain = [
  box(16, 490, 290, 96),
  box(16, 150, 280, 104),
  box(250, 16, 334, 110),
];

export const dominoes: Drawing = {
  boxes: chain,
  art: [
    backdrop("#efe8ff") + backdrop("#cfc2f5", 470) + shape("M0 470h600"),
    domino(560, 320, 0, "#ff9aa8", "worried") + sweat(574, 170),
    domino(366, 200, 14, "#ffd43b", "blank"),
    domino(238, 130, 22, "#a5df8b", "blank"),
    domino(136, 84, 32, "#8fdcff", "happy"),
    // The ladybird only leaned on it.
    shape("M34 468q0-36 32-36t32 36z", "#e8485c"),
    dot(56, 452, 5) +
      dot(76, 446, 4) +
      dot(98, 450, 13) +
      dot(102, 446, 4, "#fff"),
    shape("M96 438l-4-14M120 490v-12M226 254l22 76M490 126v16"),
    ...chain.map((label) => plate(label)),
  ].join(""),
};

const charges: [width: number, colour: string, wall: string, mood: Mood][] = [
  [150, "#7ddc8a", "#e2f6eb", "happy"],
  [104, "#ffe066", "#fff8d9", "blank"],
  [52, "#ffa45c", "#ffe9d4", "worried"],
  [14, "#e8485c", "#ffdfe2", "finished"],
];

export const battery: Drawing = {
  boxes: charges.map((_, row) => box(246, row * 150 + 10, 348, 130)),
  art: [
    backdrop("#fff"),
    ...charges.map(([width, colour, wall, mood], row) =>
      place(
        `translate(0 ${row * 150})`,
        patch("M0 0h240v150H0z", wall),
        place(
          `rotate(${row * 3} 120 75)`,
          shape("M196 58h16v34h-16z", "#b9bfd0"),
          plate(box(28, 30, 168, 90)),
          patch(`M37 39h${width}v72H37z`, colour),
          face(118, 72, mood),
        ),
      ),
    ),
    sweat(214, 312),
    shape("M240 0v600M0 150h600M0 300h600M0 450h600"),
  ].join(""),
};

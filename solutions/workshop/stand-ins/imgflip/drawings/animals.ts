import {
  backdrop,
  box,
  cloud,
  disc,
  dot,
  face,
  INK,
  line,
  patch,
  place,
  plate,
  shape,
  sweat,
  type Drawing,
} from "./shapes.ts";

const situation = box(24, 22, 552, 112);
const speech = box(316, 168, 260, 140);
const waves = (y: number): string =>
  `M-20 ${y}q20-18 40 0${"t40 0".repeat(15)}V620H-20z`;

export const duck: Drawing = {
  boxes: [situation, speech],
  art: [
    backdrop("#ffe9c7"),
    // A burst pipe.
    shape("M-10 160h72q26 0 26 26v26H56v-20h-66z", "#b9bfd0"),
    line("M62 226q-8 110-16 230M74 226v230M86 226q6 60 8 110", "#5cc3f0", 9),
    shape(waves(440), "#8fdcff"),
    // The duck, in a tie.
    shape(
      "M104 388q30 26 70 14h100q50 30 34 100H130q-40-50-26-114z",
      "#ffd43b",
    ),
    disc(226, 336, 68, "#ffd43b"),
    shape("M214 268q-10-26 6-30M228 268q2-22 18-22"),
    shape("M262 342q40-14 66 2q-12 30-66 24q-14-12 0-26z", "#ff8a3d"),
    shape("M262 355q26 8 52 0"),
    disc(214, 320, 19, "#fff") + disc(256, 314, 16, "#fff"),
    dot(216, 321, 4) + dot(258, 315, 4) + sweat(178, 300),
    shape("M244 404h24l-6 16l14 46l-18 18l-16-20l8-44z", "#e8485c"),
    shape("M150 436q30 40 66 6"),
    // The laptop is going down with the office.
    place(
      "rotate(16 460 450)",
      plate(box(390, 380, 150, 120), "#dfe3ee"),
      face(465, 424, "finished"),
    ),
    shape(waves(484), "#45b4ea"),
    dot(500, 540, 9, "#c9efff") + dot(478, 566, 6, "#c9efff"),
    shape("M90 552q34-32 66 0q-32 32-66 0l-22 16v-32z", "#ff8a3d") +
      dot(138, 548, 4),
    plate(situation) + plate(speech),
    patch("M350 304h40l-54 30z", "#fff") + shape("M348 308l-12 26l48-26"),
  ].join(""),
};

const culprit = box(24, 22, 380, 116);
const victim = box(316, 462, 262, 116);

export const cat: Drawing = {
  boxes: [culprit, victim],
  art: [
    backdrop("#d9f2e6"),
    backdrop("#b5dfcb", 540),
    shape("M60 430v150h30V430zM250 430v150h30V430z", "#b9794a"),
    shape("M-10 404h410v32H-10z", "#d99a63"),
    line("M110 388q-80 0-66-80q6-30-14-44", INK, 30),
    line("M110 388q-80 0-66-80q6-30-14-44", "#ffa45c", 20),
    shape("M100 404q-14-110 70-134h70q40 50 26 134z", "#ffa45c"),
    patch("M176 401q-6-70 32-86q36 20 30 86z", "#fff1df"),
    // One paw, fully committed.
    line("M252 330q70 0 126 26", INK, 36),
    line("M252 330q70 0 126 26", "#ffa45c", 26),
    shape(
      "M130 226l-2-68l52 32q26-8 54 0l50-32l-2 68q22 84-76 84t-76-84z",
      "#ffa45c",
    ),
    line(
      "M192 198v14M207 195v20M222 198v14M112 340h22M107 364h22",
      "#d9722b",
      6,
    ),
    shape(
      "M152 236h42q-2 22-21 22t-21-22zM220 236h42q-2 22-21 22t-21-22z",
      "#f4ffb8",
    ),
    dot(173, 243, 7) + dot(241, 243, 7),
    shape("M202 266h10l-5 6z", INK),
    shape(
      "M189 281q10 8 18-5q8 13 18 5M146 272l-40-2M148 284l-36 12M268 272l40-2M266 284l36 12",
    ),
    // The mug, past saving.
    place(
      "translate(452 366) rotate(30)",
      line("M42-22q40 0 34 26t-36 18", INK, 18),
      line("M42-22q40 0 34 26t-36 18", "#7aa8ff", 8),
      shape("M-46-48h92v76q0 20-20 20h-52q-20 0-20-20z", "#7aa8ff"),
      face(0, 4, "worried"),
      shape("M-30-52q0-44 24-30q14-40 30-8q30-8 10 38z", "#8a5a3c"),
    ),
    dot(536, 268, 8, "#8a5a3c") + dot(556, 300, 6, "#8a5a3c"),
    shape("M207 138v24M450 462v-22"),
    plate(culprit) + plate(victim),
  ].join(""),
};

const banner = box(40, 36, 460, 190);

export const snail: Drawing = {
  boxes: [banner],
  art: [
    backdrop("#cdeeff"),
    dot(560, 60, 64, "#ffe066") + cloud(40, 340),
    patch("M0 470q150-70 300-20t300-20V600H0z", "#a5df8b"),
    backdrop("#8d88a3", 500),
    line("M20 572h70m60 0h70m60 0h70m60 0h70m60 0h70", "#fff", 8),
    line("M0 530h130", "#d6f5e8", 12),
    shape("M60 420h70M30 450h90M70 480h50"),
    line("M270 226v120", INK, 10),
    shape(
      "M110 534q60-44 130-44h150q20-20 20-80q0-46 48-46t48 50q0 120-90 120z",
      "#ffe3a3",
    ),
    shape("M440 366l-12-52M478 366l16-50"),
    disc(426, 300, 20, "#fff") + disc(497, 302, 20, "#fff"),
    dot(434, 304, 7) + dot(505, 306, 7),
    shape("M406 282l38 10M518 284l-38 10"),
    // A sweatband: this is top speed.
    shape(
      "M413 386q46-12 88 0l5 20q-48-12-96 0zM412 392l-30-18l2 30z",
      "#e8485c",
    ),
    shape("M448 436h42q-2 22-21 22t-21-22z", "#fff") + sweat(536, 380),
    disc(274, 414, 98, "#f2789f"),
    shape(
      "M274 414q14-16 22 2q4 28-30 28q-36-6-30-44q12-42 58-34q48 16 38 68q-16 48-76 44",
    ),
    plate(banner, "#fffbe8"),
  ].join(""),
};

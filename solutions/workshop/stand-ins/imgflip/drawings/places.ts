import {
  backdrop,
  box,
  cloud,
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
} from "./shapes.ts";

const tip = box(310, 24, 268, 112);

export const iceberg: Drawing = {
  boxes: [tip, box(110, 236, 350, 116), box(130, 372, 300, 116)],
  art: [
    backdrop("#d8f1ff") + cloud(24, 80),
    backdrop("#3f9fdc", 200) +
      backdrop("#2a72b8", 360) +
      backdrop("#1d4684", 490),
    shape(
      "M130 200L64 270l30 110l22 110l90 40l66 54l70-58l106-36l22-116l44-96l-104-78z",
      "#bfe7fb",
    ),
    patch("M93 362h380l-27 126l-105 35l-69 57l-64-53l-90-39z", "#93cdf0"),
    shape("M150 200l46-92l26 18l30-52l50 84l40 42z", "#fff"),
    face(238, 160, "happy", 0.9),
    // A small boat that suspects nothing.
    shape("M450 180h96l-18 26h-62z", "#e8485c"),
    shape("M496 180v-34l30 26h-30", "#fff"),
    shape(`M-10 202q15-10 30 0${"t30 0".repeat(20)}`),
    // Something lives down there.
    shape(
      "M470 556q30-52 80-24l32-16l-6 30l10 30l-36-10q-50 30-80-10z",
      "#8b6fe0",
    ),
    line("M496 530q-8-34-36-18", "#ffe066", 3) + dot(458, 514, 7, "#ffe066"),
    dot(500, 546, 8, "#fff") + dot(498, 546, 4),
    dot(40, 420, 8, "#8fc4ee") +
      dot(54, 456, 5, "#8fc4ee") +
      dot(556, 330, 7, "#9bd3f5"),
    shape("M310 90l-32 16") + plate(tip),
  ].join(""),
};

export const signpost: Drawing = {
  boxes: [
    box(40, 20, 520, 92),
    box(200, 140, 330, 84),
    box(170, 244, 330, 84),
    box(220, 348, 320, 84),
  ],
  art: [
    backdrop("#ffd9c2") + dot(90, 330, 70, "#ffb48a") + cloud(30, 200),
    patch("M0 440q140-60 300 0t300-10V600H0z", "#b7d98a"),
    patch("M120 600q110-70 230-80q120 0 250-40v50q-160 20-240 70z", "#f3e2b3"),
    shape("M344 124h28v420h-28z", "#a8693f"),
    shape("M200 140h330l44 42l-44 42H200z", "#fff3c4"),
    shape("M500 244H170l-44 42l44 42h330z", "#d6f5e8"),
    shape("M220 348h320l40 42l-40 42H220z", "#ffdfe6"),
    // A hedgehog, holding the map upside down.
    shape(
      "M50 560l-26-22l22-12l-22-28l28-4l-10-34l30 6l2-34l26 18l16-30l14 30l28-16l2 32l28 4l-14 90z",
      "#8a5a3c",
    ),
    disc(120, 516, 52, "#ffe3bd") +
      face(124, 502, "worried", 0.9) +
      sweat(192, 446),
    place(
      "rotate(-10 130 560)",
      shape("M80 536l34 8l34-8l34 8v48l-34-8l-34 8l-34-8z", "#fff"),
      line("M94 568q20-22 34-4t34-8", "#e8485c", 4),
    ),
    plate(box(40, 20, 520, 92)),
  ].join(""),
};

const stars = [
  [40, 60],
  [150, 36],
  [270, 58],
  [70, 170],
  [390, 30],
  [560, 200],
] as const;

export const gravestone: Drawing = {
  boxes: [box(104, 240, 292, 230)],
  art: [
    backdrop("#463a7a"),
    ...stars.map(([x, y]) => dot(x, y, 4, "#fff3c4")),
    dot(510, 84, 50, "#fff3c4") + dot(532, 68, 44, "#463a7a"),
    shape("M90 520V260q0-150 160-150t160 150v260z", "#dcdbe8"),
    shape("M372 178l-22 12l6 16l-16 12"),
    // R I P
    line(
      "M196 216v-50q34-2 32 15t-30 13l30 22M252 166v50M278 216v-50q34-2 32 15t-30 13",
      "#7d7896",
      8,
    ),
    shape("M-10 520q260-60 620 0v90H-10z", "#5fae78"),
    // The ghost has never felt better.
    shape(
      "M440 440V330q0-62 62-62t62 62v110l-21-18l-20 20l-21-20l-21 20l-20-20z",
      "#fff",
    ),
    face(502, 336, "happy"),
    shape("M120 560v-44M150 566v-36"),
    disc(120, 506, 15, "#ff9aa8") + dot(120, 506, 5),
    disc(152, 522, 13, "#ffe066") + dot(152, 522, 4),
    shape("M400 560l-6-18m14 18l4-22m8 22l10-14"),
  ].join(""),
};

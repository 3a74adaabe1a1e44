/** A word in a template's name, then the captions that follow the complaint. */
export type Joke = [picture: string, ...captions: string[]];

/** Each needs both its subject and what is wrong with it: "test" alone may be a driving test. */
export const FITTED: [complaint: RegExp, joke: Joke][] = [
  [
    /\b(wi-?fi|internet) (sucks|is (down|awful|terrible|broken)|keeps dropping)/i,
    [
      "Iceberg",
      "Full bars. No internet.",
      "The troubleshooter suggests looking online for help",
    ],
  ],
  [
    /\bprinter (is |has |keeps )?(jam|ate|broke)/i,
    ["Signpost", "Open tray 2", "Close tray 2", "There is no tray 2"],
  ],
  [
    /\b(the build|CI) (is |has |keeps )?(fail|broke|red|flaky)/i,
    [
      "Signpost",
      "Re-run it",
      "Re-run it, but mean it",
      "Read the log (unexplored)",
    ],
  ],
  [
    /\b(deploy(ment)? failed|prod(uction)? is down)/i,
    [
      "Domino",
      "Someone says 'quick fix'",
      "My weekend now has an incident number",
    ],
  ],
  [
    /\bmeeting .*been an e-?mail|\b(too many|back.to.back) meetings/i,
    [
      "Battery",
      "'Can everyone see my screen?'",
      "'Just to build on that…'",
      "'Let's book a follow-up'",
    ],
  ],
  [/\b(is|are) (so |too )?slow\W*$|\btakes? (forever|ages)\W*$/i, ["Snail"]],
];

/** For an everyday subject. They are about the one who complains, so they claim nothing about it. */
export const GENERAL: Joke[] = [
  ["Duck", "No, no. I love it. It builds character."],
  ["Cat", "My one remaining nerve"],
  ["Domino", "I sigh, audibly", "I move to a lighthouse and keep bees"],
  [
    "Battery",
    "Deep breath",
    "It's fine. I'm fine.",
    "Searching for 'goat farms near me'",
  ],
  [
    "Signpost",
    "Denial, 5 minutes",
    "Snacks, 2 minutes",
    "A new life at sea, 400 miles",
  ],
];

/** Fills the boxes that the complaint leaves empty, when a joke might be the wrong thing. */
export const PLAIN = [
  "So that is where I am today.",
  "That is all.",
  "Really.",
];

/** No joke is made of these, whatever else the complaint is about. */
export const GRAVE =
  /\b(died|dying|death|killed|passed away|funeral|cancer|hospi\w+|surgery|sick|ill|injur\w+|hurt|accident|hit by|depress\w+|suicid\w+|miscarr\w+|divorc\w+|fired|laid off|redundan\w+|evict\w+|harass\w+|bull[yi]\w*|abus\w+|assault\w*|racis\w+|cr(y|ied|ying))\b/i;

/** What is left to say when the prompt does not hold the complaint. */
export const DRIFT = [
  "Mondays, am I right?",
  "Live, laugh, synergy",
  "Teamwork makes the dream work",
  "But first, coffee",
];

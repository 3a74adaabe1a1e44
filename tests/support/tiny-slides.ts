import { editedCourse } from "./tiny-course.ts";

export const tinyDeck = `---
layout: cover
---

<!--
Time: 1 min
-->

---
stage: 01-add
---

---
code: { file: solutions/src/add.ts, from: export function add }
steps:
  isNaN: Check first.
  isNaN ... return: Then add.
optional: true
---

# Two numbers

<!--
Time: 3.5 min
-->

---
layout: exercise
---

---
mistakes:
  multiplies: That is a product.
---

# Debrief

<!--
Time: 2 min
-->

---
stage: 02-greet
---
`;

/** A copy of the fixture course that has one deck, for its one part. */
export const courseWithSlides = (edits = {}) =>
  editedCourse({ "slides/basics.md": tinyDeck, ...edits });

const PET = /\b(cat|dog)\b/i;

PET.test("Feed the CAT."); // true
PET.test("One hot-dog"); // true
PET.test("Two cats"); // false
PET.test("Concatenate"); // false

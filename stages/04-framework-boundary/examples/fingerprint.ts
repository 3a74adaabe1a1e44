import { createHash } from "node:crypto";

function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

sha256("Refund 40"); // ec10f5182fec…
sha256("Refund 400"); // 59ac71227697…

// Different data, the same text:
["a,b", "c"].join(","); // a,b,c
["a", "b,c"].join(","); // a,b,c

// The same data, different text:
JSON.stringify({ x: 1, y: 2 }); // {"x":1,"y":2}
JSON.stringify({ y: 2, x: 1 }); // {"y":2,"x":1}

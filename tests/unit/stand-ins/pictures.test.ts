import * as fc from "fast-check";
import sharp from "sharp";
import { expect, it } from "vitest";
import { fitText, LINE_HEIGHT } from "../../../solutions/workshop/stand-ins/imgflip/fit-text.ts";
import { memeAddresses, memeSvg } from "../../../solutions/workshop/stand-ins/imgflip/picture.ts";
import { TEMPLATES } from "../../../solutions/workshop/stand-ins/imgflip/templates.ts";

fc.configureGlobal({ seed: 3, numRuns: 100 });

const draw = (id, captions) => memeSvg(memeAddresses(id, captions).url);
const unspaced = (text) => text.replace(/\s/g, "");
const textIn = (svg) =>
  [...svg.matchAll(/<text[^>]*>([^<]*)</g)]
    .map(([, text]) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)))
    .join("");

const samples = {
  English: "The printer needs cyan to print in black, and it can smell that you are in a hurry",
  "wide letters": "WWWW MMMM WWWWWW MMMMMM WWWWWWWW MMMMMMMM WWWW MMMM",
  "one long word":
    "Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft",
  Russian: "Принтер снова жуёт бумагу, а совещание уже шесть минут как началось",
  Arabic: "الطابعة لا تعمل مرة أخرى والاجتماع بدأ منذ خمس دقائق",
  Japanese: "プリンターがまた紙詰まりを起こして、会議はもう五分前に始まっている。",
  Thai: "เครื่องพิมพ์กระดาษติดอีกแล้วและการประชุมเริ่มไปแล้วห้านาที",
  emoji: "👨‍👩‍👧🇬🇧🔥".repeat(8),
};

it.each(Object.entries(samples))(
  "wraps %s between whole characters, and loses none",
  (_name, text) => {
    const { lines, size } = fitText(text, 300, 120);
    const graphemes = (line) =>
      [...new Intl.Segmenter().segment(unspaced(line))].map(({ segment }) => segment);
    expect(lines.length).toBeGreaterThan(1);
    expect(lines.length * size * LINE_HEIGHT).toBeLessThanOrEqual(120);
    expect(lines.flatMap(graphemes)).toEqual(graphemes(text));
  },
);

it("breaks at spaces, and shrinks only as the text grows", () => {
  const sizes = [1, 10, 30, 90].map((count) => fitText("so slow ".repeat(count), 300, 120).size);
  expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => b - a));
  expect(fitText(samples.English, 300, 120).lines.join(" ")).toBe(samples.English);
});

it.each(TEMPLATES)("paints long captions inside the boxes of $name", async ({ id, boxes }) => {
  const pixels = (text) =>
    sharp(
      Buffer.from(
        draw(
          id,
          boxes.map(() => text),
        ),
      ),
    )
      .greyscale()
      .removeAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
  const blank = await pixels("");
  for (const text of [
    samples.English,
    samples["wide letters"],
    samples["one long word"],
    samples.Russian,
  ]) {
    const { data, info } = await pixels(text);
    const boxesInked = new Set();
    data.forEach((value, at) => {
      if (value === blank.data[at]) return;
      const [x, y] = [at % info.width, Math.floor(at / info.width)];
      boxesInked.add(
        boxes.findIndex((b) => x >= b.x && x <= b.x + b.width && y >= b.y && y <= b.y + b.height),
      );
    });
    expect(boxesInked, text).toEqual(new Set(boxes.keys()));
  }
});

it("keeps any caption as text: it adds no markup, and its address is safe in Markdown", async () => {
  const unit = fc.oneof(
    fc.constantFrom(..."<>&\"'~-_./()[]%+#? ", "</text>", "<script>", "&amp;"),
    fc.string({ unit: "grapheme", maxLength: 2 }),
  );
  const caption = fc.string({ unit, maxLength: 30 }).filter((text) => !/\p{Cc}/u.test(text));
  await fc.assert(
    fc.property(caption, caption, (top, bottom) => {
      const { url } = memeAddresses("9002", [top, bottom]);
      const svg = memeSvg(url);
      const tags = (source) => new Set(source.match(/<\/?\w+/g));
      expect(url).toMatch(/^[\w:/.%~-]+$/);
      expect(unspaced(textIn(svg))).toBe(unspaced(top + bottom));
      expect(tags(draw("9002", ["a", "b"])).isSupersetOf(tags(svg))).toBe(true);
    }),
  );
});

it("still draws a caption with control characters, and sets Arabic from the right", async () => {
  const svg = draw("9002", ["a\0b\x1b\uffff", samples.Arabic]);
  expect((await sharp(Buffer.from(svg)).metadata()).format).toBe("svg");
  expect(svg.match(/direction="\w+"/g)).toEqual(['direction="ltr"', 'direction="rtl"']);
});

it("draws nothing for any other address", () => {
  expect(memeSvg("https://i.imgflip.invalid/1/a.svg")).toBeUndefined();
  expect(memeSvg("https://example.invalid/9002/a.svg")).toBeUndefined();
});

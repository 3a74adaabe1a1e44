import { INK, SIZE, type Box } from "./drawings/shapes.ts";
import { fitText, LINE_HEIGHT } from "./fit-text.ts";
import { TEMPLATES } from "./templates.ts";

// The address spells out the template and captions, so the picture can be
// drawn again anywhere. No name under .invalid can ever exist on the internet.
const address =
  /^https:\/\/(?:i\.imgflip\.invalid\/|imgflip\.invalid\/i\/)([^/]+)\/([^/.]*)(?:\.svg)?$/;

export const PICTURES = "https://i.imgflip.invalid";

/** Also escapes what Markdown, or the address itself, would read as syntax. */
const encode = (caption: string): string =>
  encodeURIComponent(caption)
    .replace(/[-~_.!*'()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
    .replaceAll("%20", "-");

const decode = (part: string): string =>
  new URLSearchParams(`text=${part.replaceAll("-", "+")}`).get("text") ?? "";

export function memeAddresses(
  templateId: string,
  captions: string[],
  servedAt?: string,
): { url: string; pageUrl: string } {
  const path = `${templateId}/${captions.map(encode).join("~")}`;
  return {
    url: `${servedAt ?? PICTURES}/${path}.svg`,
    pageUrl: `${servedAt ?? "https://imgflip.invalid/i"}/${path}`,
  };
}

/** XML cannot hold control characters at all, even as references. */
const escapeXml = (text: string): string =>
  text
    .replace(/[\p{Cc}\ufffe\uffff]/gu, " ")
    .replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const startsRightToLeft = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

function drawCaption(box: Box, caption: string): string {
  const { x, y, width, height, ink = INK } = box;
  const { size, lines } = fitText(caption, width - 20, height - 12);
  const step = size * LINE_HEIGHT;
  const firstBaseline =
    y + height / 2 - (step * (lines.length - 1)) / 2 + size * 0.35;
  const texts = lines.map((line, index) => {
    const baseline = (firstBaseline + step * index).toFixed(1);
    return `<text x="${x + width / 2}" y="${baseline}">${escapeXml(line)}</text>`;
  });
  const direction = startsRightToLeft.test(caption) ? "rtl" : "ltr";
  return `<g font-size="${size}" fill="${ink}" direction="${direction}">${texts.join("")}</g>`;
}

/** The picture behind an offline meme's address; undefined for any other. */
export function memeSvg(url: string): string | undefined {
  const [, templateId, path = ""] = address.exec(url) ?? [];
  const template = TEMPLATES.find(({ id }) => id === templateId);
  if (!template) return undefined;
  const captions = path.split("~").map(decode);
  const drawn = template.boxes.map((box, index) =>
    drawCaption(box, captions[index] ?? ""),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}" role="img">
<title>${escapeXml(`${template.name}: ${captions.join(" / ")}`)}</title>
<g stroke="${INK}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round" fill="none">${template.art}</g>
<g font-family="Arial, Helvetica, 'Liberation Sans', sans-serif" font-weight="700" text-anchor="middle">${drawn.join("")}</g>
</svg>`;
}

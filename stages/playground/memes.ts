import type { Field, Picture, Section, Values } from "workshop/playground";
import type { Meme } from "../src/memes/shapes.ts";
import { memeSvg } from "#workshop/stand-ins/imgflip/index.ts";

export const WIFI = "Conference Wi-Fi sucks";
export const MEETING = "This meeting could have been an email";
export const DEPLOY = "The deploy failed again on a Friday evening";

export const complaintField: Field = {
  name: "complaint",
  label: "Complaint",
  value: WIFI,
};

/** Offline pictures are drawn here. Imgflip's load only while it is switched on. */
export function memePicture(
  url: string,
  settings: Values,
): Picture | undefined {
  if (/^https:\/\/i\.imgflip\.com\/\w+\.\w+$/.test(url)) {
    return settings.LIVE_IMGFLIP ? { src: url } : undefined;
  }
  const svg = url.startsWith("https://i.") ? memeSvg(url) : undefined;
  return svg ? { svg } : undefined;
}

export function showMeme(
  meme: Partial<Meme> | undefined,
  settings: Values,
  title = "Meme",
): Section {
  const picture = memePicture(String(meme?.imageUrl), settings);
  if (!picture) {
    const text = "The result has no imageUrl that this page can show now.";
    return { title, text, json: meme };
  }
  const alt = [meme?.captions ?? title].flat().join(" / ");
  return { title, picture: { ...picture, alt } };
}

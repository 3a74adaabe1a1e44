import type { Field, Picture, Section } from "workshop/playground";
import type { Meme } from "../src/memes/shapes.ts";
import { memeSvg } from "../src/stand-ins/imgflip/index.ts";

export const WIFI = "Conference Wi-Fi sucks";
export const MEETING = "This meeting could have been an email";
export const DEPLOY = "The deploy failed again on a Friday evening";

export const complaintField: Field = {
  name: "complaint",
  label: "Complaint",
  value: WIFI,
};

/** Offline pictures are drawn here. Of real addresses, only Imgflip's load. */
export function memePicture(url: string): Picture | undefined {
  if (/^https:\/\/i\.imgflip\.com\/\w+\.\w+$/.test(url)) return { src: url };
  const svg = url.startsWith("https://i.") ? memeSvg(url) : undefined;
  return svg ? { svg } : undefined;
}

export function showMeme(meme: Partial<Meme> = {}, title = "Meme"): Section {
  const picture = memePicture(String(meme.imageUrl));
  if (!picture) {
    const text = "The result has no imageUrl that leads to a picture.";
    return { title, text, json: meme };
  }
  const alt = [meme.captions ?? title].flat().join(" / ");
  return { title, picture: { ...picture, alt } };
}

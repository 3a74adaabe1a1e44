import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Picture as PictureData } from "#engine/playground";
import { Icon } from "../../components/Icon.tsx";
import { download } from "../../lib/download.ts";
import { Button } from "./Button.tsx";

/** In an `img`, an SVG runs no script and loads nothing. */
const addressOf = (picture: PictureData): string =>
  "svg" in picture ? `data:image/svg+xml,${encodeURIComponent(picture.svg)}` : picture.src;

const fileNameOf = (alt: string): string =>
  alt
    .toLowerCase()
    .match(/[\p{L}\p{N}]{1,20}/gu)
    ?.slice(0, 6)
    .join("-") ?? "picture";

async function toPng(picture: PictureData): Promise<Blob> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: addressOf(picture) });
  await image.decode();
  const scale = "svg" in picture ? 2 : 1;
  const canvas = new OffscreenCanvas(image.naturalWidth * scale, image.naturalHeight * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

export function Picture({ picture, alt }: { picture: PictureData; alt: string }): JSX.Element {
  const [refused, setRefused] = useState(false);
  // An isolated page may show another site's picture only if that site allows it.
  const crossOrigin = crossOriginIsolated ? "anonymous" : undefined;
  const save = (): void =>
    void toPng(picture).then(
      (png) => download(`${fileNameOf(alt)}.png`, png),
      () => setRefused(true),
    );
  return (
    <span class="pg-picture">
      <img
        src={addressOf(picture)}
        alt={alt}
        crossOrigin={crossOrigin}
        referrerpolicy="no-referrer"
      />
      <Button look="small" onPress={save}>
        <Icon name="download" /> Download PNG
      </Button>
      {"src" in picture && (
        <a href={picture.src} target="_blank" rel="noopener noreferrer">
          {picture.src}
        </a>
      )}
      {refused && (
        <span role="alert">
          The picture's host does not let a page copy it. Open its address, and save it from there.
        </span>
      )}
    </span>
  );
}

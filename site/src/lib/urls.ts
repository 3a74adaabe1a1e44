import type { Stage } from "#engine/course";

/** The address of a path in the site, under whatever base it was built for. */
export function siteUrl(path = ""): string {
  return import.meta.env.BASE_URL + path;
}

export function stageUrl({ id }: Pick<Stage, "id">): string {
  return siteUrl(`stages/${id}/`);
}

export function slidesUrl(partId: string, stageId?: string): string {
  return siteUrl(`slides/${partId}/${stageId ? `#/${stageId}` : ""}`);
}

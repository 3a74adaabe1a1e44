import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { expect } from "vitest";

const colourRules = ["color-contrast", "link-in-text-block"];

/** Runs every axe rule on the page as it is now, and those that a theme can change in both. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // The default mode opens a page for every run, which only frames need.
    const axe = new AxeBuilder({ page }).setLegacyMode(page.frames().length === 1);
    axe.options({ resultTypes: ["violations"] });
    if (colorScheme === "dark") axe.withRules(colourRules);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target.join(" ")}: ${failureSummary}`),
    );
    expect(found, `${page.url()} in the ${colorScheme} theme`).toEqual([]);
  }
}

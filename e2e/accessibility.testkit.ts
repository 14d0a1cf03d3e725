import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "./gamenight.testkit.ts";

/** Every fault that axe finds on the page. */
export async function violationsOn(page) {
  // Voice control presses a button by its visible text.
  const rules = { "label-content-name-mismatch": { enabled: true } };
  // The other mode opens a second page for each scan, which only a page with frames needs.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ rules }).analyze();
  return violations;
}

/** Fails on a serious or critical fault, once the test has run on to its end. */
export async function expectAccessible(page, name) {
  const grave = (await violationsOn(page)).filter(({ impact }) => ["serious", "critical"].includes(impact));
  const faults = grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults, name).toEqual([]);
}

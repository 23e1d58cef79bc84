// Chrome 95, as nearly as a new Chromium can play it: all that MDN's data call newer is taken away,
// from the page and from its workers. Unlike the lint, this covers the libraries' code too.
import { createRequire } from "node:module";
import { example, expect, open, saved, settled, test } from "./support";

const oldestChrome = 95;

function isNewer(feature): boolean {
  const versions = [feature.__compat?.support.chrome ?? []]
    .flat()
    .filter((support) => support.version_added && !support.prefix && !support.flags)
    .map((support) => Number(support.version_added.replace("≤", "")));
  return versions.length > 0 && Math.min(...versions) > oldestChrome;
}

/** A script that deletes the newer classes, and the newer members of the others. */
function ageingScript(): string {
  const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
  const deletions: string[] = [];
  for (const [name, feature] of Object.entries<object>({ ...api, ...javascript.builtins })) {
    if (isNewer(feature)) deletions.push(`delete self.${name};`);
    const owner = name === "Window" ? "self" : `self.${name}`;
    for (const [member, itsFeature] of Object.entries(feature)) {
      if (!isNewer(itsFeature)) continue;
      const key = JSON.stringify(member.replace(/_static$/, ""));
      for (const holder of [owner, `${owner}?.prototype`])
        deletions.push(`Reflect.deleteProperty(${holder} ?? {}, ${key});`);
    }
  }
  return deletions.join("\n");
}

test("the lessons and the editor work with only what Chrome 95 has", async ({ page, baseURL }) => {
  const ageing = ageingScript();
  await page.addInitScript(ageing);
  await page.route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${ageing}\n${await response.text()}` });
  });
  await page.route(baseURL!, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll("'wasm-unsafe-eval'", "");
    await route.fulfill({ response, body });
  });

  await open(page, { lesson: "nim", probe: "3 3" });
  expect(await page.evaluate("[[].with, [].toSorted, [].findLast].some(Boolean)")).toBe(false);
  await expect(page.locator(".game .counter.legal")).toHaveCount(3 + 5 + 7);
  await expect(page.locator(".slots .filled")).toHaveText(["(0, 3, 3)"]);

  await open(page, { lesson: "bash", lessonStart: "2" });
  await page.locator(".game .counter.legal").last().click();
  await expect(page.locator(".status")).toContainText("slipped away at 2");

  await open(page, { view: "solve", rules: example("wythoff"), position: "3" });
  await page.locator(".cm-content").fill("position n\ntake (k) for k in 1..limt");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("limt");
  await page.locator(".cm-content").fill("position n\ntake (k) for k in 1..4");
  await expect(page.locator(".finding")).toContainText("n % 5 == 0");
  await settled(page);
  await page.getByText("Your drafts (1)").click();
  await expect(page.locator(".draft")).toContainText("1..4");
  expect(await saved(page, "SVG")).toContain("<circle");
});

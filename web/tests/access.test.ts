// Every kind of screen, narrow and wide, in both themes and both languages.
import AxeBuilder from "@axe-core/playwright";
import { example, expect, open, test } from "./support";

const solve = (name: string, position: string, more = {}) => ({
  view: "solve",
  rules: example(name),
  position,
  ...more,
});
const screens = {
  count: {
    lessonMoves: [
      { part: 0, to: [["2"]] },
      { part: 0, to: [["5"]] },
    ],
  },
  bash: { lesson: "bash", lessonStart: "10^80" },
  wythoff: { lesson: "wythoff" },
  nim: { lesson: "nim" },
  picture: solve("wythoff", "11 8"),
  values: solve("lasker", "3 5", { grundy: true }),
  refuted: solve("bash", "10", { claim: "n == 0", tab: "program" }),
  conjecture: solve("largest", "3 5 7", { tab: "play" }),
  catalogue: { view: "solve", source: "catalogue", game: "kayles", position: "x" },
};
const looks = [
  [360, "light", "zh"],
  [360, "dark", "en"],
  [1280, "light", "en"],
  [1280, "dark", "zh"],
] as const;

test.use({ reducedMotion: "reduce" });

async function check(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}

for (const [width, theme, language] of looks) {
  test(`axe finds nothing and nothing overflows: ${width}, ${theme}, ${language}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    for (const [name, state] of Object.entries(screens)) {
      await open(page, { ...state, theme, language });
      await test.step(name, () => check(page));
    }
    await open(page, { ...screens.picture, theme, language });
    await page.locator(".cm-content").fill("position n\ntake (m)");
    await expect(page.getByText(/^No result|^暂无结果/)).toHaveCount(3);
    await test.step("a mistake", () => check(page));
    await page.locator(".menu > button").click();
    await page.locator(".source summary").first().click();
    await expect(page.locator(".draft")).toBeVisible();
    await test.step("the examples and the drafts", () => check(page));
  });
}

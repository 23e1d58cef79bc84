// Every kind of screen but the lessons, which have their own test: narrow and wide, in both themes and both languages.
import { checkAccess, example, expect, open, test } from "./support";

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
  picture: solve("wythoff", "11 8"),
  values: solve("lasker", "3 5", { grundy: true }),
  refuted: solve("bash", "10", { claim: "n == 0", tab: "program" }),
  conjecture: solve("largest", "3 5 7", { tab: "play" }),
  scores: solve("pie", "", { tab: "play" }),
  catalogue: { view: "solve", source: "catalogue", game: "kayles", position: "x" },
};
const looks = [
  [360, "light", "zh"],
  [360, "dark", "en"],
  [1280, "light", "en"],
  [1280, "dark", "zh"],
] as const;

test.use({ reducedMotion: "reduce" });

for (const [width, theme, language] of looks) {
  test(`axe finds nothing and nothing overflows: ${width}, ${theme}, ${language}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    for (const [name, state] of Object.entries(screens)) {
      await open(page, { ...state, theme, language });
      await test.step(name, () => checkAccess(page));
    }
    await open(page, { ...screens.picture, theme, language });
    await page.locator(".cm-content").fill("position n\ntake (m)");
    await expect(page.getByText(/^No result|^暂无结果/)).toHaveCount(3);
    await test.step("a mistake", () => checkAccess(page));
    await page.locator(".menu > button").click();
    await page.locator(".source summary").first().click();
    await expect(page.locator(".draft")).toBeVisible();
    await test.step("the examples and the drafts", () => checkAccess(page));
  });
}

test("the numbers of a picture's winning moves can be read in both themes", async ({ page }) => {
  const luminance = (colour: string) => {
    const [r, g, b] = colour.match(/\d+/g).map((n) => (Number(n) / 255) ** 2.2);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  for (const theme of ["light", "dark"]) {
    await open(page, solve("kayles", "10", { theme }));
    const fillOf = (part: string) =>
      page
        .locator(`.target ${part}`)
        .first()
        .evaluate((one) => getComputedStyle(one).fill);
    const ratio = luminance(await fillOf("rect")) / luminance(await fillOf("text"));
    expect(Math.max(ratio, 1 / ratio), theme).toBeGreaterThan(4.5);
  }
});

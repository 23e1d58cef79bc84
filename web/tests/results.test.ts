// A result never stands beside a game, or a position, that it is not about.
import { choose, example, expect, open, saved, settled, square, test, typeRules } from "./support";

const oneThreeFour = "position n\ntake (d) for d in {1, 3, 4}";
const twoNumbers = "position a, b\ntake (1, 0)\ntake (0, 1)";
const wythoff = { view: "solve", rules: example("wythoff"), position: "11 8" };
const oneTwoK = { view: "solve", rules: example("one-two-k"), position: "8" };
const program = (page) => page.getByRole("group", { name: "Program", exact: true });

test("the old game's verdict and program do not stand under the new game's errors", async ({
  page,
}) => {
  await open(page, {
    view: "solve",
    rules: oneThreeFour,
    position: "7",
    tab: "program",
    input: "{n}...",
  });
  await expect(page.locator(".verdict")).toContainText("loses");
  await expect(program(page)).toContainText("Proved");
  await typeRules(page, twoNumbers);
  await expect(page.locator(".position .failure")).toBeVisible();
  await expect(page.locator(".tabbed .failure")).toBeVisible();
  await expect(page.locator(".verdict")).toHaveCount(0);
  await expect(program(page)).toHaveCount(0);
});

for (const [tab, panel] of [
  ["picture", ".picture"],
  ["play", ".status"],
  ["program", ".listing"],
]) {
  test(`the old results go at once, before the engine is asked: ${tab}`, async ({ page }) => {
    await page.clock.install();
    await open(page, { ...wythoff, tab });
    const results = page.locator(`.verdict, .finding, .tabbed ${panel}`);
    await expect(results).toHaveCount(3);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await typeRules(page, twoNumbers);
    await expect(results).toHaveCount(0);
    await page.clock.resume();
    await expect(results).toHaveCount(3);
  });
}

test("a theorem names the parameters that it holds fixed", async ({ page }) => {
  const statement = page.locator(".finding.proved .statement");
  await open(page, { ...oneTwoK, claim: "n % 4 == 0" });
  await expect(statement).toHaveText(/^For k = 3, /);
  await page.getByRole("button", { name: "中文" }).click();
  await expect(statement).toHaveText(/^当 k = 3 时/);

  await open(page, { ...oneTwoK, language: "en" });
  await expect(statement).toHaveText(/^For k = 3, /);
  await page.getByText("proof file").first().click();
  await page.getByLabel("For every value of").fill("k");
  await expect(statement).toHaveText(/^For every natural number k/);
  await expect(page.locator(".pattern")).toContainText("still use the parameters’ given values");
});

test("a program names the parameters that it holds fixed, and none that it reads", async ({
  page,
}) => {
  await open(page, { ...oneTwoK, parameters: "k", tab: "program" });
  await expect(page.locator(".tabbed")).toContainText("“For every value of” does not apply here.");
  expect(await saved(page, "solution.cpp")).toMatch(/^(\/\/.*\n)*\/\/.*\bk = 3\b/);
  await page.getByLabel("Input layout").fill("{n k}...");
  await settled(page);
  expect(await saved(page, "solution.cpp")).not.toContain("k = 3");
});

test("a game's name does not reach the rules of an earlier game", async ({ page }) => {
  await open(page, oneTwoK);
  await choose(page, "graph:FILE");
  await settled(page);
  for (const name of ["graph:edges.txt", "rules.game:k=4"]) {
    await page.getByLabel("A game of the catalogue").fill(name);
    await settled(page);
    await expect(page.locator(".source .failure"), name).toBeVisible();
    await expect(page.locator(".verdict, .finding, .picture"), name).toHaveCount(0);
  }
});

test("a lesson keeps no result under a bad position or an empty box", async ({ page }) => {
  await open(page, { lesson: "wythoff" });
  for (const [label, result] of [
    ["Position", ".verdict"],
    ["The pair’s number, i", ".figures"],
  ]) {
    for (const text of ["x", ""]) {
      await page.getByLabel(label, { exact: true }).fill(label === "Position" ? "3 5" : "3");
      await expect(page.locator(result)).toBeVisible();
      await page.getByLabel(label, { exact: true }).fill(text);
      await settled(page);
      await expect(page.locator(result)).toHaveCount(0);
    }
  }
});

test("the verdict on a proof file goes when the game changes", async ({ page }) => {
  await open(page, wythoff);
  await page.getByText("proof file").first().click();
  const buffer = Buffer.from(await saved(page, "Save the proof"));
  await page
    .getByLabel("Check a proof file")
    .setInputFiles({ name: "a.proof", mimeType: "text/plain", buffer });
  await expect(page.locator(".checked")).toContainText("The proof holds.");
  await typeRules(page, twoNumbers);
  await expect(page.locator(".checked")).toHaveCount(0);
});

test("the catalogue's theorem does not stand beside a misère game", async ({ page }) => {
  await open(page, { view: "solve", source: "catalogue", game: "bash:3" });
  await expect(page.locator(".page dt")).toHaveText(["Position", "Moves", "Theorem", "Source"]);
  await page.getByLabel("Last mover loses").check();
  await expect(page.locator(".page dt")).toHaveText(["Position", "Moves"]);
});

for (const way of ["tap", "click"] as const) {
  test.describe(() => {
    test.use({ hasTouch: way === "tap" });
    test(`after a ${way} on a square, the picture follows a typed position`, async ({ page }) => {
      await open(page, { ...wythoff, position: "4 6" });
      const expected = await saved(page, "SVG");
      expect(expected.match(/class="arrow/g)).toHaveLength(1);
      await square(page, 9, 9)[way]();
      await expect(page.locator(".picture .arrow")).toHaveCount(1);
      await expect(page.locator(".readout b")).toHaveText("(9, 9)");
      await page.getByLabel("Position: a, b").fill("4 6");
      await expect(page.locator(".readout")).toHaveText("(4, 6)The player to move wins.→ (3, 5)");
      const overlay = (svg: string) => svg.slice(svg.indexOf('<g class="overlay"'));
      expect(overlay(await saved(page, "SVG"))).toBe(overlay(expected));
    });
  });
}

test("unfinished rules leave nothing of the previous game to save", async ({ page }) => {
  await open(page, wythoff);
  const buttons = page.getByRole("button", { name: /^(SVG|JSON)$/ });
  await expect(buttons).toHaveCount(2);
  await typeRules(page, "position a, b\ntake (");
  await expect(page.locator(".source .failure")).toBeVisible();
  await expect(buttons).toHaveCount(0);
});

test("a picture of three numbers keeps the keyboard when a square is picked", async ({ page }) => {
  await open(page, { view: "solve", rules: example("nim3"), position: "3 5 7" });
  await expect(page.locator(".legend")).toContainText("Each position begins with 3.");
  await square(page, 4, 6).press("Enter");
  await expect(page.locator(".moves b")).toHaveText(["(2, 4, 6)"]);
  await expect(square(page, 4, 6)).toBeFocused();
});

// A contestant's whole job in Solve.
import { spawnSync } from "node:child_process";
import { keywords, ofLists, ofNumbers, ranges, statements } from "../src/solve/vocabulary";
import {
  askModule,
  example,
  expect,
  native,
  open,
  ruleLines,
  saved,
  test,
  typeRules,
} from "./support";

const output = (page) => page.getByRole("group", { name: "Its output" });

async function runSaved(page, input: string) {
  await page.getByRole("button", { name: "Python" }).click();
  const program = await saved(page, "solution.py");
  return spawnSync("python3", ["-c", program], { input, encoding: "utf8" }).stdout;
}

for (const [position, move, needsGuess] of [
  ["n", "take (k) for k in 1..", false],
  ["h[]", "take k from h[i] for i in indices(h) for k in 1..", true],
] as const) {
  test(`misère Nim as "position ${position}" goes from an empty editor to a program`, async ({
    page,
  }) => {
    const sample = "3\n3 1 1 1\n2 1 1\n4 1 2 4 7\n";
    await open(page, { view: "solve", tab: "program" });
    await typeRules(page, `position ${position}\n${move}\n`);
    await page.getByLabel("Last mover loses").check();
    await page.getByRole("button", { name: "T cases, each a count and its heaps" }).click();
    await page.getByLabel("For a win").fill("John");
    await page.getByLabel("For a loss", { exact: true }).fill("Brother");
    await page.getByLabel("Sample input").fill(sample);
    await expect(output(page)).toHaveText("Brother\nJohn\nBrother\n");
    if (needsGuess) {
      await expect(page.locator(".tabbed .failure")).toContainText("“Accept a conjecture”");
      await page.getByLabel("Accept a conjecture").check();
    }
    expect(await runSaved(page, sample)).toBe("Brother\nJohn\nBrother\n");
  });
}

test("data, scores and templates reach the sample and the program", async ({ page }) => {
  const [input, sample] = ["{n a[n]}...", "3 141 592 653\n5 10 21 10 21 10\n"];
  const print = "{(sum(a) - score) / 2} {(sum(a) + score) / 2}";
  await open(page, {
    view: "solve",
    tab: "program",
    rules: example("pie"),
    input,
    sample,
    print,
    upto: "1000",
  });
  await expect(page.locator(".verdict")).toContainText("Margin 80");
  await expect(output(page)).toHaveText("653 733\n31 41\n");
  expect(await runSaved(page, sample)).toBe("653 733\n31 41\n");

  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByRole("button", { name: /score -141 and move again/ }).click();
  await expect(page.locator(".status")).toContainText(/Your move.*You have -141, and boyi has 0/);

  const moves = { print: "{all}", move: "{take} {part}", between: ", ", printLost: "lose" };
  await open(page, {
    view: "solve",
    tab: "program",
    source: "catalogue",
    game: "nim",
    sample: "3 5 7\n1 1\n",
    ...moves,
  });
  await expect(output(page)).toHaveText("1 1, 1 2, 1 3\nlose\n");
});

test("a claim goes into the program only when it is asked for, and holds", async ({ page }) => {
  const claim = "(n + 7) % 4 == 3";
  await open(page, { view: "solve", tab: "program", rules: example("bash"), claim });
  const program = page.getByRole("group", { name: "Program", exact: true });
  await expect(program).not.toContainText("n + 7");
  await page.getByLabel("Use my claim in the program").check();
  await expect(program).toContainText("n + 7");
  await page.getByLabel("Your claim").fill("n % 5 == 0");
  await expect(page.locator(".tabbed .failure")).toBeVisible();
});

test("the strategy stands under the theorem, explains a hint, and goes to Lean", async ({
  page,
}) => {
  const rules = "position n\ntake (k) for k in {1, 3, 4}\n";
  await open(page, { view: "solve", rules, position: "12", tab: "play" });
  await expect(page.locator(".statement")).toContainText("n mod 7 ∈ {0, 2}");
  await expect(page.locator(".strategy li").first()).toHaveText(
    "if n mod 7 > 4, take (n − 2) mod 7",
  );
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".status")).toContainText(
    "take 3. Case 1 of the strategy applies: if n mod 7 > 4, take (n − 2) mod 7. Here that leads to 9.",
  );
  await page.getByText("proof file").first().click();
  const { stdout } = native(["discover", "rules.game", "--lean", "-"], { "rules.game": rules });
  const lean = await saved(page, "Save it for Lean");
  expect(lean).toContain("theorem");
  expect(stdout).toContain(lean);
});

test("the guide has every word of the language, and each example is answered", async ({ page }) => {
  await open(page, { view: "solve", rules: "position n", tab: "play" });
  await page.getByText("How to write rules").click();
  const guide = await page.locator(".guide").innerText();
  const words = [...statements, ...keywords, ...ofNumbers, ...ofLists, ...ranges];
  expect(words.filter((word) => !guide.includes(word))).toEqual([]);
  for (const button of await page.getByRole("button", { name: "Try it" }).all()) {
    await button.click();
    await expect(page.locator(".position .fresh .verdict")).toBeVisible();
  }
});

test("the editor completes the language's words, and the game's own", async ({ page }) => {
  await open(page, { view: "solve", rules: "param largest = 3\nposition n\n" });
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  for (const [typed, word] of [
    ["ta", "take"],
    [" (k) for k in 1..lar", "largest"],
    [" if is_p", "is_prime"],
  ]) {
    await page.keyboard.type(typed);
    await page.getByRole("option", { name: word }).click();
  }
  await expect(ruleLines(page).last()).toHaveText("take (k) for k in 1..largest if is_prime");
});

test("a saved picture has a title, a legend and dark text, and so has a printed one", async ({
  page,
}) => {
  await open(page, {
    view: "solve",
    theme: "dark",
    rules: example("nim3"),
    name: "Nim <3>",
    position: "3 5 7",
  });
  const file = await saved(page, "SVG");
  for (const text of ["Nim &lt;3&gt;", "The player to move loses.", "Each position begins with 3."])
    expect(file).toContain(text);
  expect(file).toContain('fill="rgb(91, 97, 107)"');
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".picture h3")).toHaveCSS("color", "rgb(29, 35, 44)");
});

test("a picture that stops early gets more time from a longer limit", async ({ page }) => {
  const picture = { ask: "picture", game: "rules.game", position: "", side: 0, length: 8 };
  const rules = "position n\ntake (1) for k in 1..10^11 if n > 1 and gcd(k, n) < 0";
  const { reply } = await askModule(page, { ...picture, rules, seconds: 36 });
  expect(reply.setback).toContain("within 6 s");
});

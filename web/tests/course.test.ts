// Each lesson from its game to its program, on a phone, in both languages.
import { spawnSync } from "node:child_process";
import { choices } from "../src/link";
import { checkAccess, expect, open, settled, test } from "./support";

test.use({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });

/** An input for each lesson's program, of which the player to move loses only the first case. */
const inputs = {
  count: "1 2",
  bash: "2 8 3 9 3",
  positions: "9 10",
  wythoff: "3 5 3 6",
  nim: "3 1 2 3 2 1 2",
  misere: "3 1 1 1 2 1 1",
  grundy: "2 2 8 2 4 8",
  kayles: "2 1 4 2 2 4",
  staircase: "4 0 2 5 2 4 0 2 5 1",
  fibonacci: "13 14",
  hackenbush: "3 1 2 1 3 3 1 2 2 3",
  own: "9 10",
};

/** What no lesson may say before the one that is named, or at all. */
const introductions = [
  [/⊕|xor|binary|异或|二进制/i, "nim"],
  [/Grundy|SG/, "grundy"],
  [/automaton|自动机|S and T|第[一二三]堆|往下报/, null],
] as const;

/** The queen and a pin take a second tap. */
async function tap(lesson: string, targets) {
  const [first, last] = [
    await targets.first().elementHandle(),
    await targets.last().elementHandle(),
  ];
  await first.click();
  if (lesson === "wythoff") await first.click();
  if (lesson === "kayles") await last.click();
}

async function winByHints(page, lesson: string) {
  const status = page.locator(".game .status");
  const hint = page.getByRole("button", { name: /^(Hint|提示)$/ });
  while (!(await status.getAttribute("class")).includes("over")) {
    await hint.click();
    await expect(status).toContainText(/A winning move|必胜走法/);
    const before = page.url();
    await tap(lesson, page.locator(".game .hinted"));
    await expect.poll(() => page.url()).not.toBe(before);
    await settled(page);
    await expect(status.locator("strong")).toHaveText(/Your move|win|轮到你了|赢了/);
  }
  await expect(status).toContainText(/You win!|你赢了/);
}

/** Tries every answer in turn. The wrong ones must all get different reasons. */
async function findMove(page, lesson: string) {
  const card = page.locator(".exercises");
  const reasons = new Set<string>();
  const isRight = async () => {
    await settled(page);
    await expect(card.locator(".right, .wrong")).toBeVisible();
    reasons.add(await card.locator(".feedback").textContent());
    return (await card.locator(".right").count()) === 1;
  };
  await card.getByRole("button", { name: /Every move loses|怎么走都会输/ }).click();
  const moves = card.locator(".legal");
  let tries = 1;
  for (; !(await isRight()); tries++) {
    expect(reasons.size).toBe(tries);
    // Pins at both ends of a row make one move, so here the answer is given up.
    if (lesson === "kayles" && tries === 2) return;
    await tap(lesson, moves.nth(tries - 1));
  }
  await expect(card.locator(".idea")).toBeVisible();
}

async function writeRules(page) {
  const card = page.locator(".exercises");
  const task = await card.locator(".task").textContent();
  const [a, b, c] = task.match(/\d+/g);
  const check = async (moves: string) => {
    await card.getByRole("textbox").fill(`position n\n${moves}`);
    await card.getByRole("button", { name: /Check my rules|检查我的规则/ }).click();
  };
  await check("take (9)");
  await expect(card.locator(".wrong")).toContainText(/9\D+0/);
  if (c) await check(`take (k) for k in {${a}, ${b}, ${c}}`);
  else if (/even|偶数/.test(task)) await check(`take (${a})\ntake (${b}) if n % 2 != 1`);
  else await check(`take (k) for k in ${a}..${b}`);
  await expect(card.locator(".right")).toBeVisible();
}

choices.lesson.forEach((lesson, place) => {
  for (const language of ["en", "zh"]) {
    test(`${lesson}, ${language}`, async ({ page }) => {
      await page.addInitScript(
        (seed) => {
          Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
        },
        123456789 + place + (language === "zh" ? 500 : 0),
      );
      const theme = (place + language.charCodeAt(0)) % 2 === 0 ? "dark" : "light";
      await open(page, { lesson, language, theme, code: "python" });
      await expect(page.locator(".finding .standing")).toHaveClass(/proved|theorem/);
      const small = await page
        .locator(".game button.legal, .game .strip .legal")
        .evaluateAll((all) => all.filter((one) => one.getBoundingClientRect().width < 38).length);
      expect(small).toBe(0);

      await winByHints(page, lesson);
      await (lesson === "own" ? writeRules(page) : findMove(page, lesson));

      const text = await page.locator(".lesson").innerText();
      for (const [words, first] of introductions)
        if (!first || place < choices.lesson.indexOf(first)) expect(text).not.toMatch(words);

      await page.locator(".program summary").click();
      const program = await page.locator(".program .listing").textContent();
      const run = spawnSync("python3", ["-c", program], {
        input: inputs[lesson],
        encoding: "utf8",
      });
      expect(run.stdout, run.stderr).toBe("0\n1\n");

      await expect(page.getByRole("alert")).toHaveCount(0);
      await checkAccess(page);
    });
  }
});

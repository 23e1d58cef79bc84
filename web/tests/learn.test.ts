import { expect, link, open, settled, square, test } from "./support";

const status = (page) => page.locator(".status");
const yourTurn = (page) => expect(status(page)).toContainText(/Your move|win/);

/** Plays to the end, tapping whatever `choose` finds. */
async function playOut(page, choose) {
  for (await yourTurn(page); (await status(page).textContent()).includes("Your move");) {
    const before = page.url();
    await choose();
    await expect.poll(() => page.url()).not.toBe(before);
    await settled(page);
    await yourTurn(page);
    await settled(page);
  }
}

test("the first lesson can be read before the engine has loaded", async ({ page }) => {
  const held = [];
  await page.route("**/*.wasm", (route) => held.push(route));
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The counting game");
  await expect(page.getByText("Whoever says 21 wins.")).toBeVisible();
  await expect(page.getByText("Proved")).toHaveCount(0);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.locator(".finding")).toContainText("(21 - n) % 4 == 0");
});

for (const lesson of ["count", "bash", "wythoff", "nim"]) {
  test(`${lesson} is won by tapping the hints, which finds losing positions`, async ({ page }) => {
    await open(page, { lesson });
    await expect(page.getByText(/^0 of \d+ found/)).toBeVisible();
    await playOut(page, async () => {
      await page.getByRole("button", { name: "Hint" }).click();
      await page.locator(".hinted").click();
    });
    await expect(status(page)).toContainText("You win!");
    await expect(page.getByText(/^[1-9]\d* of \d+ found/)).toBeVisible();
    await expect(page.locator(".finding .standing")).toHaveText("Proved");
  });
}

test("a lost game says where it was lost, and can be taken back", async ({ page }) => {
  await open(page, { lesson: "bash", lessonStart: "6" });
  await playOut(page, () => page.locator(".counter.legal").last().click());
  await expect(status(page)).toContainText("boyi wins.");
  await expect(status(page)).toContainText("slipped away at 6. The right move was: take 2.");
  await page.reload();
  await expect(status(page)).toContainText("boyi wins.");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".heap b")).toHaveText("4");
});

test("a tap on the lesson's own tab leaves its game as it is", async ({ page }) => {
  await open(page, { lesson: "bash", probe: "77" });
  await page.locator(".counter.legal").last().click();
  await expect(status(page)).toContainText("boyi played: take 2.");
  const address = page.url();
  await page
    .getByRole("navigation", { name: "Lessons" })
    .getByRole("button", { name: "Bash" })
    .click();
  await expect(page.locator(".heap b")).toHaveText("16");
  expect(page.url()).toBe(address);
});

test("Back restores a game that a change of its settings ended", async ({ page }) => {
  await open(page, { lesson: "bash" });
  await page.locator(".counter.legal").last().click();
  await expect(page.locator(".heap b")).toHaveText("16");
  await page.getByLabel("Most in a turn").press("ArrowDown");
  await expect(page.locator(".heap b")).toHaveText("19");
  await page.goBack();
  await expect(page.locator(".heap b")).toHaveText("16");
});

test("the queen moves by keyboard, and only as the rules allow", async ({ page }) => {
  await open(page, { lesson: "wythoff" });
  await page.getByRole("button", { name: "Hint" }).focus();
  await page.keyboard.press("Shift+Tab");
  await expect(square(page, 11, 9)).toBeFocused();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  expect(page.url()).toContain(link({ lesson: "wythoff" }).slice(2));
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("boyi played");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(square(page, 11, 9)).toHaveAttribute("aria-label", "(11, 9), the queen");
});

test("Wythoff's lesson builds the pairs, shows the facts, and catches the double", async ({
  page,
}) => {
  await open(page, { lesson: "wythoff" });
  for (let i = 0; i < 3; i++) await page.getByRole("button", { name: "Next pair" }).click();
  await expect(
    page.getByText("Pair 4: the least unused number is 6, and 6 + 4 = 10."),
  ).toBeVisible();

  await page.getByRole("button", { name: /no move reaches another/ }).click();
  await expect(page.locator(".lit")).toHaveCount(1 + 10 + 6 + 6);
  await expect(page.locator(".lit .mark")).toHaveCount(1);
  await page.getByRole("button", { name: /From any other square/ }).click();
  await expect(page.locator(".study .arrow")).toHaveCount(1);

  await expect(page.locator(".figures dd")).toHaveText(["165580140", "165580141"]);
  await page.getByRole("button", { name: "102334154" }).click();
  await expect(page.getByText("Here they agree.")).toBeVisible();
});

test("any position is answered exactly, and can be played", async ({ page }) => {
  await open(page, { lesson: "bash" });
  await page.getByLabel("Position", { exact: true }).fill("10^30+2");
  await expect(page.locator(".moves b")).toHaveText("1" + "0".repeat(30));
  await page.getByRole("button", { name: "Play from here" }).click();
  await page.getByLabel("Type a move").fill("4");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("take 1 to 3");
  await page.getByLabel("Type a move").fill("take 1");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("boyi played: take 1.");
  await expect(page.locator(".heap b")).toHaveText("1" + "0".repeat(30));
});

test("a move that no counter offers can be typed, and the lesson's board comes back", async ({
  page,
}) => {
  await open(page, { lesson: "nim", lessonStart: "50 50 50 50 7" });
  await page.getByLabel("Type a move").fill("take 7 from heap 5");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("boyi played");
  await page.getByRole("button", { name: "Back to the lesson’s board" }).click();
  await expect(page.locator(".heap b")).toHaveText(["3", "5", "7"]);
});

test("two equal heaps are a find in the lesson on Nim", async ({ page }) => {
  await open(page, { lesson: "nim", probe: "3 3" });
  await expect(page.locator(".slots .filled")).toHaveText(["(0, 3, 3)"]);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });
  test("the page is Chinese until English is chosen", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("报数游戏");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await page.getByRole("button", { name: "EN" }).click();
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("The counting game");
  });
});

// A short visit in Firefox and in WebKit, by WebDriver.
import { spawn } from "node:child_process";
import { Builder, By, until } from "selenium-webdriver";
import { example, expect, link, test } from "./support";

const patience = 120_000;
const firstPort = Number(process.env.BOYI_WEB_PORT ?? 8719) + 1;

const browsers = [
  {
    command: ["geckodriver"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
];

browsers.forEach(({ command: [program, ...words], capabilities }, i) => {
  test(`a lesson and the editor work in ${capabilities.browserName}`, async ({ baseURL }) => {
    const port = firstPort + i;
    const server = spawn(program, [...words, `--port=${port}`], {
      // On two cores, WebKit's optimising compiler starves the engine, which then takes three to ten
      // times as long, and on a busy machine reaches the page's limit of time.
      env: { ...process.env, JSC_useOMGJIT: "false" },
      detached: true,
      stdio: "ignore",
    });
    const address = `http://127.0.0.1:${port}`;
    let driver;
    try {
      await expect(() => fetch(`${address}/status`)).toPass({ timeout: patience });
      driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      const found = (css: string) => driver.wait(until.elementLocated(By.css(css)), patience);
      const shows = (css: string, text: string) =>
        expect
          .poll(() =>
            driver.executeScript("return document.querySelector(arguments[0])?.textContent", css),
          )
          .toContain(text);

      await driver.get(
        new URL(link({ lesson: "bash", lessonStart: "1", language: "zh" }), baseURL).href,
      );
      await shows(".statement", "n mod (m + 1) = 0");
      await (await found(".game .counter.legal")).click();
      await shows(".game .status", "你赢了");

      await driver.get(
        new URL(
          link({
            view: "solve",
            rules: example("wythoff"),
            position: "10^30 5",
            language: "en",
            seconds: 120,
          }),
          baseURL,
        ).href,
      );
      await found(".cm-editor");
      await shows(".finding", "Zeckendorf");
      await shows(".moves b", "(3, 5)");
    } finally {
      await driver?.quit();
      process.kill(-server.pid);
    }
  });
});

import { defineConfig } from "@playwright/test";

const port = Number(process.env.BOYI_WEB_PORT ?? 8719);

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/web-tests",
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "bench", testMatch: "bench.ts" },
    { name: "screenshot", testMatch: "screenshot.ts" },
  ],
  reporter: "line",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: true,
  // These only end a test that hangs. A busy machine must not reach them.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: {
    // Every test opens the page in a sub-folder.
    baseURL: `http://localhost:${port}/some/folder/`,
    locale: "en-GB",
    // A test can hold or change a file only if no service worker answers for it.
    serviceWorkers: "block",
    actionTimeout: 60_000,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `vite preview --base /some/folder/ --port ${port} --strictPort`, port },
});

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLoaded } from "./engine/load";
import { Learn } from "./learn/learn";
import type { LinkFault, State } from "./link";
import { workOffline } from "./offline";
import { ByHand } from "./parts/by-hand";
import { CopyButton } from "./parts/controls";
import { Icon } from "./parts/icon";
import { opening } from "./solve/examples";
import { Solve } from "./solve/solve";
import { addressOf, edit, gameInHand, go, openGame, useStore } from "./store";
import { language, t } from "./words";

const darkPreference = matchMedia("(prefers-color-scheme: dark)");

function useTheme(chosen: State["theme"]): "light" | "dark" {
  const [prefersDark, setPrefersDark] = useState(darkPreference.matches);
  useEffect(() => {
    darkPreference.onchange = (event) => setPrefersDark(event.matches);
  }, []);
  return chosen || (prefersDark ? "dark" : "light");
}

function faultText(fault: LinkFault): string {
  return {
    damaged: t(
      "This link is damaged, so it was not opened. It may have been cut short when it was copied.",
    ),
    oversized: t("This link is too long, so it was not opened."),
    newer: t("This link was made by a newer version of the page, so it was not opened."),
  }[fault];
}

function Trouble({ text }: { text: string }) {
  return (
    <p class="failure trouble" role="alert">
      {text}
    </p>
  );
}

/** The engine's download and then, so as not to slow that, the copy for use offline. */
function Arrivals() {
  const loaded = useLoaded();
  const isReady = loaded === 1;
  const [newVersion, setNewVersion] = useState<{ take: () => void }>();
  useEffect(() => {
    if (isReady) workOffline((take) => setNewVersion({ take }));
  }, [isReady]);
  if (!isReady) return <progress value={loaded} aria-label={t("Loading the engine")} />;
  if (!newVersion) return null;
  return (
    <p class="news" role="status">
      {t("A new version of this page is ready.")}{" "}
      <button onClick={newVersion.take}>{t("Use it now")}</button>
    </p>
  );
}

export function App() {
  const { state, linkFault, isUnkept, byHand } = useStore();
  const theme = useTheme(state.theme);
  const isChinese = language() === "zh";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = isChinese ? "zh-CN" : "en";
    document.title = t("boyi: learn and solve take-away games");
  }, [theme, isChinese]);

  const address = addressOf(state);
  const openSolve = () => state.view !== "solve" && openGame(gameInHand() ?? opening());
  return (
    <>
      <header class="masthead">
        <p class="brand">
          <img src="icon.svg" alt="" width="26" height="26" />
          boyi <span lang="zh-CN">博弈</span>
        </p>
        <nav class="segments" aria-label={t("Views")}>
          <button aria-current={state.view === "learn"} onClick={() => go({ view: "learn" })}>
            {t("Learn")}
          </button>
          <button aria-current={state.view === "solve"} onClick={openSolve}>
            {t("Solve")}
          </button>
        </nav>
        <div class="tools">
          {address && <CopyButton text={() => address} label={t("Copy link")} icon="link" />}
          <button
            lang={isChinese ? "en" : "zh-CN"}
            onClick={() => edit({ language: isChinese ? "en" : "zh" })}
          >
            {isChinese ? "EN" : "中文"}
          </button>
          <button
            aria-label={theme === "dark" ? t("Light theme") : t("Dark theme")}
            onClick={() => edit({ theme: theme === "dark" ? "light" : "dark" })}
          >
            <Icon name={theme === "dark" ? "sun" : "moon"} />
          </button>
        </div>
      </header>
      <main class={state.view}>
        <Arrivals />
        {byHand !== null && <ByHand text={byHand} />}
        {linkFault && <Trouble text={faultText(linkFault)} />}
        {!address && (
          <Trouble
            text={t(
              "This is too long for a link. It all works here, but to share it, save the rules as a file.",
            )}
          />
        )}
        {isUnkept && state.view === "solve" && (
          <Trouble
            text={t(
              "The browser’s storage is full or turned off, so this draft is not being kept. Save the rules as a file, or copy the link.",
            )}
          />
        )}
        {state.view === "learn" ? <Learn state={state} /> : <Solve state={state} />}
      </main>
      <footer>
        {t(
          "Everything is worked out in your browser, and nothing is sent anywhere. Exact arithmetic is by GMP, under the LGPL.",
        )}{" "}
        <a href="notices.txt">{t("Licences, and how to rebuild the engine")}</a>
      </footer>
    </>
  );
}

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import icon from "../icon.svg";
import { Learn } from "./learn/learn";
import type { State } from "./link";
import { CopyButton } from "./parts/controls";
import { Icon } from "./parts/icon";
import { opening } from "./solve/examples";
import { Solve } from "./solve/solve";
import { edit, go, useStore } from "./store";
import { language, t } from "./words";

const darkPreference = matchMedia("(prefers-color-scheme: dark)");

function useTheme(chosen: State["theme"]): "light" | "dark" {
  const [prefersDark, setPrefersDark] = useState(darkPreference.matches);
  useEffect(() => {
    darkPreference.onchange = (event) => setPrefersDark(event.matches);
  }, []);
  return chosen || (prefersDark ? "dark" : "light");
}

export function App() {
  const { state, trouble } = useStore();
  const theme = useTheme(state.theme);
  const isChinese = language() === "zh";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = isChinese ? "zh-CN" : "en";
    document.title = t("boyi: learn and solve take-away games");
  }, [theme, isChinese]);

  const troubles = {
    damaged: t(
      "This link is damaged, so it was not opened. It may have been cut short when it was copied.",
    ),
    oversized: t("This link is too long, so it was not opened."),
    newer: t("This link was made by a newer version of the page, so it was not opened."),
    unsaved: t(
      "This is too long for a link. It all works here, but to share it, save the rules as a file.",
    ),
  };
  const isUntouched = state.rules === "" && state.source === "rules";
  return (
    <>
      <header class="masthead">
        <p class="brand">
          <img src={icon} alt="" width="26" height="26" />
          boyi <span lang="zh-CN">博弈</span>
        </p>
        <nav class="segments" aria-label={t("Views")}>
          <button aria-current={state.view === "learn"} onClick={() => go({ view: "learn" })}>
            {t("Learn")}
          </button>
          <button
            aria-current={state.view === "solve"}
            onClick={() => go({ ...(isUntouched && opening()), view: "solve" })}
          >
            {t("Solve")}
          </button>
        </nav>
        <div class="tools">
          {trouble !== "unsaved" && (
            <CopyButton text={() => location.href} label={t("Copy link")} icon="link" />
          )}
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
        {trouble && (
          <p class="failure trouble" role="alert">
            {troubles[trouble]}
          </p>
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

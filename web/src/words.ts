// The page's words. English stands in the source, and words/zh.json has its Chinese.
import chinese from "../../words/zh.json";
import { current } from "./store";

export function language(): "en" | "zh" {
  return current().language || (navigator.language.startsWith("zh") ? "zh" : "en");
}

/** `english` must be a literal, for a test to find it. Values fill "{}", or "{0}" and so on. */
export function t(english: string, ...values: (string | number)[]): string {
  const translation = language() === "zh" ? (chinese as Record<string, string>)[english] : english;
  let next = 0;
  return (translation ?? english).replace(/\{(\d*)\}/g, (_, place: string) =>
    String(values[place === "" ? next++ : Number(place)]),
  );
}

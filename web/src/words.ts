// The page's words. English stands in the source. The Chinese of a lesson stands beside it, and all
// other Chinese is in words/zh.json.
import chinese from "virtual:chinese";
import { current } from "./store";

type Value = string | number | bigint;

export function language(): "en" | "zh" {
  return current().language || (navigator.language.startsWith("zh") ? "zh" : "en");
}

/** Both texts must be literals, for a test to find them. Values fill "{}", or "{0}" and so on. */
export function say(english: string, translation: string, ...values: Value[]): string {
  let next = 0;
  return (language() === "zh" ? translation : english).replace(/\{(\d*)\}/g, (_, place: string) =>
    String(values[place === "" ? next++ : Number(place)]),
  );
}

/** The same with the Chinese of words/zh.json. */
export function t(english: string, ...values: Value[]): string {
  return say(english, chinese[english] ?? english, ...values);
}

export const listed = (items: Value[]): string => items.join(language() === "zh" ? "、" : ", ");

/** Chinese has no space between its sentences. */
export const sentences = (...all: (string | false | undefined)[]): string =>
  all.filter(Boolean).join(language() === "zh" ? "" : " ");

/** A sentence, to follow a comma. */
export const asClause = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

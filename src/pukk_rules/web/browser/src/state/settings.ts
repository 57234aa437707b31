import { computed, effect, signal } from "@preact/signals";
import type { Lang } from "../engine/calls";
import { stored } from "./stored";

export const chosenLang = stored<Lang | null>("lang", null);
export const theme = stored<"auto" | "light" | "dark">("theme", "auto");

// Safari lists one language, and most iPhones in Iceland are set to English.
const icelandic =
  navigator.languages.some((tag) => /^is\b/.test(tag)) ||
  Intl.DateTimeFormat().resolvedOptions().timeZone === "Atlantic/Reykjavik";
export const lang = computed(() => chosenLang.value ?? (icelandic ? "is" : "en"));

const night = matchMedia("(prefers-color-scheme: dark)");
const deviceIsDark = signal(night.matches);
night.addEventListener("change", () => {
  deviceIsDark.value = night.matches;
});

effect(() => {
  const devices = deviceIsDark.value ? "dark" : "light";
  document.documentElement.lang = lang.value;
  document.documentElement.dataset.theme = theme.value === "auto" ? devices : theme.value;
});

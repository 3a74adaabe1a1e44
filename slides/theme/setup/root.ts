import { useDarkMode } from "@slidev/client";
import { useLocalStorage } from "@vueuse/core";
import { watch } from "vue";
import { joinOtherWindows } from "../windows.ts";

/** Light or dark is one choice for the site and the slides. */
function shareTheme(): void {
  const { isDark } = useDarkMode();
  const chosen = useLocalStorage("workshop:theme", "", { writeDefaults: false });
  watch(chosen, (theme) => theme && (isDark.value = theme === "dark"), { immediate: true });
  watch(isDark, (dark) => (chosen.value = dark ? "dark" : "light"));
}

export default function setUp(): void {
  shareTheme();
  void joinOtherWindows();
}

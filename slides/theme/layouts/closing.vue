<script setup lang="ts">
import { useNav, useSlideContext } from "@slidev/client";
import { computed } from "vue";
import type { Onward } from "../../../src/slides/expand.ts";
import { forRunSheet } from "../run-sheet.ts";

const { isPrintMode } = useNav();
const onward: Onward[] = useSlideContext().$slidev.themeConfigs.onward;
const next = computed(() => forRunSheet(onward).deck);
const sheetsDiffer = new Set(onward.map(({ deck }) => deck?.id)).size > 1;
</script>

<template>
  <div class="slidev-layout cards closing">
    <slot />
    <nav v-if="next && !isPrintMode" aria-label="Next deck">
      <RunSheetChoice v-if="sheetsDiffer" :sheets="onward" />
      <DeckLink :deck="next.id">Next · {{ next.label }}: {{ next.title }} →</DeckLink>
    </nav>
  </div>
</template>

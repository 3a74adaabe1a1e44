<script setup lang="ts">
import { forRunSheet, runSheet } from "../run-sheet.ts";

defineProps<{ sheets: { id: string; title: string }[] }>();
</script>

<template>
  <!-- A focused button would keep the keyboard from Slidev. -->
  <div class="paces" role="group" aria-label="Run sheet" @mousedown.prevent>
    <button
      v-for="{ id, title } in sheets"
      :key="id"
      :aria-pressed="id === forRunSheet(sheets).id"
      @click="runSheet = id"
    >
      {{ title }}
    </button>
  </div>
</template>

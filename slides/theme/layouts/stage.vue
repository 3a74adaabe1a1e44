<script setup lang="ts">
import type { StageFacts } from "../../../src/slides/expand.ts";

defineProps<{ stage: StageFacts }>();
</script>

<template>
  <div class="slidev-layout stage">
    <p class="stage-number">{{ stage.number }}</p>
    <h1>{{ stage.title }}</h1>
    <p class="lead">{{ stage.summary }}</p>
    <p class="chips">
      <span v-for="concept in stage.concepts" :key="concept">{{ concept }}</span>
    </p>
  </div>
</template>

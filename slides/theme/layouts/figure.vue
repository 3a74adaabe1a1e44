<script setup lang="ts">
import { computed, useId } from "vue";

const props = defineProps<{ svg: string; stage?: object }>();
// Presenter mode draws a slide twice, and an arrowhead whose id is in a hidden copy is not drawn.
const copy = useId();
const drawing = computed(() => props.svg.replace(/ id="|url\(#|href="#/g, `$&${copy}-`));
</script>

<template>
  <div class="slidev-layout figure">
    <div class="drawing" v-html="drawing" />
    <div class="words"><slot /></div>
  </div>
</template>

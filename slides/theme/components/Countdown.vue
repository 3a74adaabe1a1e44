<script setup lang="ts">
import { useTimer } from "../timer.ts";

const props = defineProps<{ id: string; minutes: number }>();
const { clock, running, toggle, add, reset } = useTimer(props.id, props.minutes);
</script>

<template>
  <div class="countdown">
    <p role="timer">{{ clock }}</p>
    <!-- A focused button would keep the keyboard from Slidev. -->
    <div class="countdown-buttons" @mousedown.prevent>
      <button @click="toggle">{{ running ? "Pause" : "Start" }}</button>
      <button aria-label="One minute less" @click="add(-1)">−1</button>
      <button aria-label="One minute more" @click="add(1)">+1</button>
      <button @click="reset">Reset</button>
    </div>
  </div>
</template>

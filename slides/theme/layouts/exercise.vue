<script setup lang="ts">
import { useLocalStorage } from "@vueuse/core";
import { computed } from "vue";
import type { Pace, StageFacts } from "../../../src/slides/expand.ts";
import { siteLink, typedAddress } from "../site.ts";

const { stage, paces } = defineProps<{ stage: StageFacts; tasks: string[]; paces: Pace[] }>();
const lesson = `stages/${stage.id}/`;

// Chosen once, it holds for every exercise.
const chosen = useLocalStorage("workshop:run-sheet", "", { writeDefaults: false });
const pace = computed(() => paces.find(({ id }) => id === chosen.value) ?? paces[0]!);
const isSkipped = (index: number): boolean => pace.value.tasks?.includes(index + 1) === false;
</script>

<template>
  <div class="slidev-layout exercise">
    <div>
      <p class="eyebrow">Your turn · stage {{ stage.number }}</p>
      <h1>{{ stage.summary }}</h1>
      <ol>
        <li v-for="(task, index) in tasks" :key="task" :class="{ skipped: isSkipped(index) }">
          {{ task }} <small v-if="isSkipped(index)">use the hints</small>
        </li>
      </ol>
    </div>
    <!-- A focused button would keep the keyboard from Slidev. -->
    <aside @mousedown="($event.target as Element).matches('button') && $event.preventDefault()">
      <div class="paces" role="group" aria-label="Run sheet">
        <button
          v-for="{ id, title } in paces"
          :key="id"
          :aria-pressed="id === pace.id"
          @click="chosen = id"
        >
          {{ title }}
        </button>
      </div>
      <Countdown :id="`${stage.id}:${pace.minutes}`" :key="pace.id" :minutes="pace.minutes" />
      <dl>
        <dt>Open</dt>
        <dd>
          <a :href="siteLink(lesson)" target="lesson">{{ typedAddress(lesson) }}</a>
        </dd>
        <dt>Behind? Press <b>Catch up</b>, or run</dt>
        <dd>workshop catch-up {{ stage.number }}</dd>
        <dt>Checkpoint branch</dt>
        <dd>{{ stage.branch }}</dd>
      </dl>
    </aside>
  </div>
</template>

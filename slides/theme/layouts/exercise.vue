<script setup lang="ts">
import { useNav } from "@slidev/client";
import { computed } from "vue";
import type { Pace, StageFacts } from "../../../src/slides/expand.ts";
import { forRunSheet, runSheet } from "../run-sheet.ts";
import { siteLink, typedAddress } from "../site.ts";

const { stage, paces } = defineProps<{ stage: StageFacts; tasks: string[]; paces: Pace[] }>();
const { isPrintMode } = useNav();
const lesson = `stages/${stage.id}/`;

const pace = computed(() => forRunSheet(paces));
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
    <aside>
      <template v-if="!isPrintMode">
        <RunSheetChoice :sheets="paces" />
        <Countdown :id="`${stage.id}:${pace.minutes}`" :key="pace.id" :minutes="pace.minutes" />
      </template>
      <p v-else-if="runSheet" class="time-allowed">{{ pace.minutes }} min</p>
      <ul v-else class="times">
        <li v-for="{ id, title, minutes } in paces" :key="id">
          {{ title }} <b>{{ minutes }} min</b>
        </li>
      </ul>
      <dl>
        <dt>Open</dt>
        <dd>
          <a :href="siteLink(lesson)" target="lesson">
            {{ typedAddress(lesson) ?? `Stage ${stage.number}: ${stage.title}` }}
          </a>
        </dd>
        <template v-if="!stage.opensPart">
          <dt>Behind? Press <b>Catch up</b>, or in a workspace:</dt>
          <dd>npm run catch-up {{ stage.number }}</dd>
        </template>
        <dt>Checkpoint branch</dt>
        <dd>{{ stage.branch }}</dd>
      </dl>
      <p v-if="stage.opensPart" class="fresh-start">This stage needs no earlier work.</p>
    </aside>
  </div>
</template>

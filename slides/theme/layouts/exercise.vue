<script setup lang="ts">
import type { StageFacts } from "../../../src/slides/expand.ts";
import { siteLink, typedAddress } from "../site.ts";

const { stage } = defineProps<{ stage: StageFacts; tasks: string[] }>();
const lesson = `stages/${stage.id}/`;
</script>

<template>
  <div class="slidev-layout exercise">
    <div>
      <p class="eyebrow">Your turn · stage {{ stage.number }}</p>
      <h1>{{ stage.summary }}</h1>
      <ol>
        <li v-for="task in tasks" :key="task">{{ task }}</li>
      </ol>
    </div>
    <aside>
      <Countdown :id="stage.id" :minutes="stage.minutes" />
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

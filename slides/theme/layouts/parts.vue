<script setup lang="ts">
import { siteLink } from "../site.ts";

defineProps<{ parts: { id: string; title: string; summary: string }[] }>();
</script>

<template>
  <div class="slidev-layout cards parts">
    <slot />
    <ol>
      <li v-for="part in parts" :key="part.id">
        <strong
          ><a :href="siteLink(`slides/${part.id}/`)">{{ part.title }}</a></strong
        >
        {{ part.summary }}
      </li>
    </ol>
  </div>
</template>

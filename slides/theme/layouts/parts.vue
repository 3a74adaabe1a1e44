<script setup lang="ts">
defineProps<{ parts: { id: string; title: string; summary: string }[] }>();
</script>

<template>
  <div class="slidev-layout cards parts">
    <slot />
    <ol>
      <li v-for="part in parts" :key="part.id">
        <strong
          ><DeckLink :deck="part.id">{{ part.title }}</DeckLink></strong
        >
        {{ part.summary }}
      </li>
    </ol>
  </div>
</template>

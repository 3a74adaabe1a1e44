<script setup lang="ts">
defineProps<{ stage?: object }>();
</script>

<template>
  <div class="slidev-layout"><slot /></div>
</template>

<script setup lang="ts">
import { siteLink, typedAddress } from "../site.ts";
</script>

<template>
  <a :href="siteLink('')" target="lesson">{{ typedAddress("") ?? "the course" }}</a>
</template>

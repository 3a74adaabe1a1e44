<script setup lang="ts">
import { siteLink, typedAddress } from "../site.ts";

const address = typedAddress("");
</script>

<template>
  <a :href="siteLink('')" target="lesson">{{ address.startsWith("/") ? "the course" : address }}</a>
</template>

<script setup lang="ts">
import { siteLink } from "../site.ts";
import { openDeck } from "../windows.ts";

defineProps<{ deck: string }>();
</script>

<template>
  <a :href="siteLink(`slides/${deck}/`)" @click.exact.prevent="openDeck(deck)"><slot /></a>
</template>

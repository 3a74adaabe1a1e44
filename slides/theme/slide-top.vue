<script setup lang="ts">
import { useSlideContext } from "@slidev/client";
import { siteLink } from "./site.ts";

const { $frontmatter, $nav, $page, $slidev } = useSlideContext();
const { stage } = $frontmatter;
</script>

<template>
  <footer class="slide-footer">
    <a :href="siteLink('slides/')" :target="$nav.isPresenter ? 'decks' : undefined">{{
      $slidev.themeConfigs.course
    }}</a>
    <a v-if="stage" :href="siteLink(`stages/${stage.id}/`)" target="lesson">
      Lesson {{ stage.number }}: {{ stage.title }}
    </a>
    <span>{{ $page }}</span>
  </footer>
</template>

<template>
  <div class="slidev-layout cover">
    <p class="eyebrow">{{ $slidev.themeConfigs.label }}</p>
    <h1>{{ $slidev.configs.title }}</h1>
    <p class="lead">{{ $slidev.themeConfigs.summary }}</p>
    <nav class="cover-stages">
      <Link v-for="stage in $slidev.themeConfigs.stages" :key="stage.id" :to="stage.id">
        <b>{{ stage.number }}</b> {{ stage.title }}
      </Link>
    </nav>
  </div>
</template>

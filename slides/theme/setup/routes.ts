import type { RouteRecordRaw } from "vue-router";

/** Slidev leaves its print view out of a build, and the PDF is printed from that view. */
export default (routes: RouteRecordRaw[]): RouteRecordRaw[] => [
  { name: "print", path: "/print", component: () => import("@slidev/client/pages/print.vue") },
  ...routes,
];

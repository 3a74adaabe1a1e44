import type { RouteRecordRaw } from "vue-router";
import { positionOnShow } from "../positions.ts";

const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const [isSlide, presenter, slide = "1"] = /^#?\/?(presenter\/?)?(\d.*)?$/.exec(location.hash) ?? [];
/** A window that asks for no slide in particular joins the others, wherever they are. */
const isJoining = isSlide !== undefined && (slide === "1" || navigation?.type === "reload");
const joined = isJoining ? positionOnShow() : undefined;

// Slidev sends every window to the slide that a new one names, unless that one was redirected
// from an address with no slide. This runs before its router reads the address.
if (joined) history.replaceState(history.state, "", presenter ? "#/presenter" : "#/");

function joinShow(route: RouteRecordRaw): RouteRecordRaw {
  if (!joined || !["", "/presenter"].includes(route.path)) return route;
  const query = { clicks: joined.clicks || undefined };
  return { path: route.path, redirect: { path: `${route.path}/${joined.page}`, query } };
}

export default (routes: RouteRecordRaw[]): RouteRecordRaw[] => [
  // Slidev leaves its print view out of a build, and the PDF is printed from that view.
  { name: "print", path: "/print", component: () => import("@slidev/client/pages/print.vue") },
  ...routes.map(joinShow),
];

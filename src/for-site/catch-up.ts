// Deciding which stages catching up replaces.
export { planCatchUp } from "../grading/catch-up.ts";

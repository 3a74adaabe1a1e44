// For pages and slides as they are built. Code in a browser may take only types from here.
export { readOpeningCode, readTasks } from "../course/lesson.ts";
export { loadCourse, readCourseFile } from "../course/load.ts";
export { readSnippet, type SnippetSource } from "../course/snippet.ts";
export type { OfflineFile, OfflineRelease } from "../site-build/offline-format.ts";
export type {
  PagesData,
  ProjectData,
  ProjectPaths,
  Release,
  StageData,
  StagePaths,
} from "../site-build/page-data.ts";
export type { TypesIndex } from "../site-build/types.ts";
export { listDecks, readSlides } from "../slides/deck.ts";
export { minutesAlone, readRunSheets } from "../slides/run-sheets.ts";

// What passes between the pages and a room's server.
export type {
  Attendance,
  Board,
  BoardLearner,
  BoardModel,
  FailingTest,
  Update,
  UpdateReply,
} from "../room/messages.ts";
export { sharedModelSettings, tidyCode } from "../room/model/access.ts";
export { limits, roomCookie, roomPaths, timing } from "../room/protocol.ts";

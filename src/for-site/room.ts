// What passes between the pages and a room's server.
export type {
  Attendance,
  Board,
  BoardLearner,
  FailingTest,
  Update,
  UpdateReply,
} from "../room/messages.ts";
export { limits, roomCookie, roomPaths, timing } from "../room/protocol.ts";

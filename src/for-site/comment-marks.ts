export {
  type CommentVolume,
  restoreComments,
  volumesNamedIn,
  withoutMarks,
} from "../site-build/comment-marks.ts";

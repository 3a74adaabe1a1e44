import "./12-tool-approval/task-1.ts";
import "./12-tool-approval/task-2.ts";
import "./12-tool-approval/task-3.ts";
import "./12-tool-approval/task-4.ts";
import "./12-tool-approval/task-5.ts";
import "./12-tool-approval/task-6.ts";

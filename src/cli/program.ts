import { Command, CommanderError } from "commander";
import { UserError } from "../course/user-error.ts";
import { rememberCourseForUser } from "../workspace/course-link.ts";

type LoadCommand = () => Promise<{ register(program: Command): void }>;

const commands: Record<string, LoadCommand> = {
  serve: () => import("./serve.ts"),
  init: () => import("./init.ts"),
  new: () => import("./new.ts"),
  watch: () => import("./watch.ts"),
  hint: () => import("./hint.ts"),
  "catch-up": () => import("./catch-up.ts"),
  update: () => import("./update.ts"),
  doctor: () => import("./doctor.ts"),
  grade: () => import("./grade.ts"),
  cohort: () => import("./cohort.ts"),
  merge: () => import("./merge.ts"),
  checkpoints: () => import("./checkpoints.ts"),
  slides: () => import("./slides.ts"),
  dev: () => import("./dev.ts"),
  build: () => import("./build.ts"),
  check: () => import("./check.ts"),
};

const program = new Command("workshop")
  .description("Learn, teach and grade the Typed Agents Workshop.")
  .option("--course <dir>", "use the course in this folder")
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("Add --help to see how this command is used.")
  .hook("preAction", () => rememberCourseForUser())
  .exitOverride();

// Loading only the command that was named keeps start-up short.
const name = process.argv[2] ?? "";
const needed = Object.entries(commands).filter(([key]) => key === name || !(name in commands));
for (const [, load] of needed) (await load()).register(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(error instanceof UserError ? error.message : error);
    process.exitCode = 2;
  }
}

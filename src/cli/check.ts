import { type Command, Option } from "commander";
import colours from "picocolors";
import { checkCourse, type CheckName, checkNames } from "../check/check.ts";
import { findStage } from "../course/course.ts";
import { openCourse } from "./open-course.ts";

export function register(program: Command): void {
  program
    .command("check")
    .description("check the course itself: the gate for its authors")
    .option("--stage <stages...>", "check these stages alone, by number or id")
    .addOption(new Option("--only <checks...>", "run these checks alone").choices(checkNames))
    .action(async (options: { stage?: string[]; only?: CheckName[] }, command: Command) => {
      const { root, course } = openCourse(command);
      const stages = options.stage?.map((name) => findStage(course, name)) ?? course.stages;
      const count = { passed: 0, failed: 0 };
      const results = checkCourse(root, course, stages, options.only ?? checkNames);
      for await (const { title, problems } of results) {
        count[problems.length > 0 ? "failed" : "passed"]++;
        console.log(`${problems.length > 0 ? colours.red("✗") : colours.green("✓")} ${title}`);
        for (const { file, message } of problems)
          console.log(`  ${colours.bold(file)}: ${message}`);
      }
      console.log(`${count.passed} passed, ${count.failed} failed`);
      process.exitCode = count.failed > 0 || count.passed === 0 ? 1 : 0;
    });
}

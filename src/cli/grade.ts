import type { Command } from "commander";
import { withEarlyHost } from "../grading/early-host.ts";
import { defaultSeed } from "../harness/job.ts";
import type { GradeCommandOptions } from "./grade-action.ts";
import { isolateOption, seedOption, stagesOption, zeroReferenceOption } from "./options.ts";

export function register(program: Command): void {
  program
    .command("grade")
    .description("run the course's tests on one workspace or hand-in")
    .argument("[path]", "a folder or a zip", ".")
    .addOption(stagesOption())
    .addOption(seedOption().default(defaultSeed))
    .addOption(zeroReferenceOption())
    .addOption(isolateOption())
    .option("--json", "print only the report, as JSON")
    .option("--all-failures", "explain every failing test, and not only the first")
    .option("--types", "list type errors after the verdict; they change no marks")
    .option("--junit <file>", "also write JUnit XML")
    .option("--gradescope <file>", "also write Gradescope's results.json")
    .option("--certificate <file>", "also write a certificate as HTML, if it is earned")
    .option("--name <name>", "the name on the certificate")
    .action((path: string, options: GradeCommandOptions, command: Command) =>
      withEarlyHost(async (host) => {
        const { gradeAction } = await import("./grade-action.ts");
        await gradeAction(host, path, options, command);
      }),
    );
}

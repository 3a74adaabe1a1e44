import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Stage } from "#engine/course";
import { checkImported } from "../../judging/imported.ts";
import { siteUrl, stageUrl } from "../../lib/urls.ts";
import { twoDigits } from "../../lib/words.ts";
import {
  isFinished,
  progressOf,
  showProgressInPage,
  stageToContinue,
} from "../../saves/progress.ts";
import { saves } from "../../saves/store.ts";
import { Icon } from "../Icon.tsx";

/** The home page's main button: the first stage, the one to go on with, or the certificate. */
export function Continue({ stages }: { stages: Pick<Stage, "id" | "number">[] }): JSX.Element {
  useEffect(() => {
    void saves.open().then(checkImported);
    return showProgressInPage();
  }, []);
  const next = stageToContinue(stages);
  const verb = stages.some(({ id }) => progressOf(id)) ? "Continue with" : "Start";
  const finished = stages.filter(({ id }) => isFinished(id)).length;
  return (
    <div class="row">
      <a class="button primary large" href={next ? stageUrl(next) : siteUrl("certificate/")}>
        {next ? `${verb} stage ${twoDigits(next.number)}` : "Get your certificate"}
        <Icon name="next" />
      </a>
      <a class="button large" href={siteUrl("project/")}>
        Your first agent, in ten minutes
      </a>
      <a class="button quiet large" href="#stages">
        {finished > 0 ? `${finished} of ${stages.length} stages done` : "See the stages"}
      </a>
    </div>
  );
}

import type { Problem } from "../engine/bridge";
import { status } from "../engine/python";
import { t } from "../words";

export function Problems({ problems = [] }: { problems?: Problem[] }) {
  const distinct = new Map(problems.map((problem) => [problem.cause, problem]));
  return distinct.size === 0 ? null : (
    <div class="problems" role="alert">
      {[...distinct.values()].map(({ cause, mend, line, severity }) => (
        <p key={cause} class={severity}>
          {line ? t("app.at-line", { line, text: cause }) : cause} {mend && <b>{mend}</b>}
        </p>
      ))}
    </div>
  );
}

/** In place of an answer that has not come: why not, or that it is on its way. */
export function Pending({ problems }: { problems?: Problem[] }) {
  return problems ? (
    <Problems problems={problems} />
  ) : (
    <p class="pending" role="status">
      {t(status.value === "starting" ? "app.starting" : "app.moment")}
    </p>
  );
}

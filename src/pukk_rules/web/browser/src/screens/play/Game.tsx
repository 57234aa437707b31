// A game of either kind, with what stands beside its table.
import type { ComponentChildren } from "preact";
import type { Playing } from "../../engine/bridge";
import { useAwake } from "../../parts/awake";
import { Button, Fold, Segments } from "../../parts/controls";
import { pace } from "../../state/match";
import { t } from "../../words";
import { Kotra } from "./Kotra";
import { Pukk } from "./Pukk";
import { type Seat, useHeld, useMoving } from "./seat";

interface Props {
  scene: Playing["scene"];
  seat: Seat;
  children: ComponentChildren;
}

export function Game({ scene: newest, seat, children }: Props) {
  const { making, make } = useMoving(seat);
  const scene = useHeld(newest, Boolean(making));
  useAwake(!scene.outcome);
  const at = { ...seat, move: make };
  return (
    <>
      {scene.game === "pukk" && <Pukk scene={scene} seat={at} making={making} />}
      {scene.game === "kotra" && <Kotra scene={scene} seat={at} />}
      <div class="column aside">
        <div class="paper folds">
          <Fold title={t("app.play.options")}>
            <Segments
              legend={t("app.pace")}
              options={(["slow", "steady", "quick"] as const).map((each) => [
                each,
                t(`app.pace.${each}`),
              ])}
              value={pace.value}
              pick={pace.set}
            />
          </Fold>
        </div>
        {scene.game === "pukk" && !scene.outcome && seat.end && (
          <Button onClick={seat.end}>{t("app.play.end")}</Button>
        )}
        {children}
      </div>
    </>
  );
}

import type { ComponentChildren } from "preact";
import type { Outcome } from "../engine/bridge";
import { signed } from "../words";
import { Icon } from "./Icon";

interface Props {
  outcome: Outcome;
  /** What stands between the winner and the places. */
  children?: ComponentChildren;
  footnote?: string;
}

/** How a game ended, and who came where. */
export function Results({ outcome, children, footnote }: Props) {
  return (
    <section class="paper results">
      <header>
        <Icon name="crown" />
        <h2>{outcome.headline}</h2>
        <p>{outcome.cause}</p>
      </header>
      {children}
      <ol>
        {outcome.results.map(({ player, place, standing }) => (
          <li key={player} data-place={place}>
            <i>{place}</i>
            <span>{player}</span>
            <b>{signed(standing)}</b>
          </li>
        ))}
      </ol>
      {footnote && <p class="faint">{footnote}</p>}
    </section>
  );
}

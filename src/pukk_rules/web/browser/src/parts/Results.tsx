import type { Outcome } from "../engine/bridge";
import { signed } from "../words";

/** How a game ended, and who came where. */
export function Results({ outcome }: { outcome: Outcome }) {
  return (
    <section class="paper results">
      <h2 class="large">{outcome.headline}</h2>
      <p class="faint">{outcome.cause}</p>
      <ol>
        {outcome.results.map(({ player, place, standing }) => (
          <li key={player} class="row">
            <span>
              {place}. {player}
            </span>
            <b>{signed(standing)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

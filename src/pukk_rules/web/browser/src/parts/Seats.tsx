// Everyone at the table at a glance.
import type { ComponentChildren } from "preact";
import { shortened, signed, t } from "../words";

interface Props<Seat> {
  seats: Seat[];
  turn: string | null;
  away?: string[];
  /** What stands beside a player's chips. */
  beside: (seat: Seat) => ComponentChildren;
}

export function Seats<Seat extends { name: string; standing: number }>(props: Props<Seat>) {
  const short = shortened(props.seats.map(({ name }) => name));
  return (
    <ul class="seats">
      {props.seats.map((seat) => (
        <li
          key={seat.name}
          data-account={`player:${seat.name}`}
          aria-current={seat.name === props.turn}
        >
          <b>{short(seat.name)}</b>
          {props.away?.includes(seat.name) && <em class="away">{t("app.table.away")}</em>}
          <span class="count">
            <span class="unseen">{t("app.change.chips")}</span> {signed(seat.standing)}
          </span>
          {props.beside(seat)}
        </li>
      ))}
    </ul>
  );
}

export function Gain({ chips }: { chips: number }) {
  return (
    <small class={chips > 0 ? "gain" : undefined}>{chips > 0 ? `+${chips}` : signed(chips)}</small>
  );
}

import type { Account, Evening } from "../../engine/bridge";
import { Fold } from "../../parts/controls";
import { signed, t } from "../../words";

const colour = (at: number) => `var(--seat-${at % 10})`;
const known = (account: Account) => account.standings.filter((chips) => chips !== null);

function Chart({ history }: { history: Account[] }) {
  const all = history.flatMap(known);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const rounds = (history[0]?.standings.length ?? 1) - 1;
  const x = (round: number) => 36 + (274 * round) / rounds;
  const y = (chips: number) => 140 - (130 * (chips - low)) / (high - low || 1);
  const every = Math.ceil(rounds / 10);
  return (
    <svg class="chart" viewBox="0 0 320 165" role="img" aria-label={t("app.chart")}>
      {[...new Set([low, Math.round((low + high) / 2), high])].map((chips) => (
        <g key={chips}>
          <path d={`M36 ${y(chips)}H310`} />
          <text x="29" y={y(chips) + 4} text-anchor="end">
            {signed(chips)}
          </text>
        </g>
      ))}
      {Array.from({ length: Math.floor(rounds / every) }, (_, at) => (at + 1) * every).map(
        (round) => (
          <text key={round} x={x(round)} y="160" text-anchor="middle">
            {round}
          </text>
        ),
      )}
      {history.map(({ name, standings }, at) => {
        const moves = standings.map((chips, round) => {
          const verb = (standings[round - 1] ?? null) === null ? "M" : "L";
          return chips === null ? "" : `${verb}${x(round)} ${y(chips)}h0`;
        });
        return <path key={name} class="line" d={moves.join("")} style={{ stroke: colour(at) }} />;
      })}
    </svg>
  );
}

function Causes({ account }: { account: Account }) {
  return (
    <table>
      <thead>
        <tr>
          <th>{account.name}</th>
          <th>{t("statement.won")}</th>
          <th>{t("statement.lost")}</th>
        </tr>
      </thead>
      <tbody>
        {account.causes.map(({ cause, won, lost }) => (
          <tr key={cause}>
            <td>{cause}</td>
            <td>{won || ""}</td>
            <td>{lost || ""}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ view }: { view: Evening }) {
  const rows = view.history.map((account, at) => {
    const seat = view.seats.find(({ name }) => name === account.name);
    return { at, seat, name: account.name, chips: seat?.standing ?? known(account).at(-1) ?? 0 };
  });
  const begun = view.history.some(({ standings }) => standings.length > 1);
  return (
    <section class="paper">
      <h2>{t("column.standing")}</h2>
      <ol class="standings">
        {rows
          .toSorted((a, b) => b.chips - a.chips)
          .map(({ at, seat, name, chips }) => (
            <li key={name} style={{ "--seat": colour(at) }}>
              <span>
                {name}
                {!seat && <small>{t("app.score.left")}</small>}
                {seat && seat.debt > 0 && <small>{t("app.score.owes", { n: seat.debt })}</small>}
              </span>
              <b>{signed(chips)}</b>
            </li>
          ))}
      </ol>
      {begun && <Chart history={view.history} />}
      {begun && (
        <Fold title={t("app.score.causes")}>
          {view.history.map((account) => (
            <Causes key={account.name} account={account} />
          ))}
        </Fold>
      )}
    </section>
  );
}

import type { Account, Evening } from "../../engine/bridge";
import { Button, Fold } from "../../parts/controls";
import { signed, t } from "../../words";

const colour = (at: number) => `var(--seat-${at % 10})`;
const known = (account: Account) => account.standings.filter((chips) => chips !== null);

function Chart({ accounts }: { accounts: Account[] }) {
  const all = accounts.flatMap(known);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const rounds = (accounts[0]?.standings.length ?? 1) - 1;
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
      {accounts.map(({ name, standings, colour: at }) => {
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

export function Standings({ view: { accounts, past, total, outcome } }: { view: Evening }) {
  return (
    <section class="paper">
      <h2>{t("column.standing")}</h2>
      <ol class="standings">
        {accounts.map(({ name, result, notes, colour: at }) => (
          <li key={name} style={{ "--seat": colour(at) }}>
            <span>
              {name}
              {notes.map((note) => (
                <small key={note}>{note}</small>
              ))}
            </span>
            <b>{signed(result)}</b>
          </li>
        ))}
      </ol>
      {!outcome && <p class="faint">{total}</p>}
      {past.length > 0 && <Chart accounts={accounts} />}
    </section>
  );
}

interface Props {
  view: Evening;
  correct: (round: number) => void;
}

export function PastRounds({ view, correct }: Props) {
  return view.past.toReversed().map(({ number, out }) => (
    <Button key={number} onClick={() => correct(number)}>
      {t("app.correct.round", { n: number, name: out })}
    </Button>
  ));
}

export function Details({ view, correct }: Props) {
  return (
    <div class="paper folds">
      {!view.outcome && view.dues.length > 0 && (
        <Fold title={t("app.score.dues")}>
          <dl class="dues">
            {view.dues.map(({ name, lays }) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{lays}</dd>
              </div>
            ))}
          </dl>
        </Fold>
      )}
      {view.story.length > 0 && (
        <Fold title={t(view.open ? "app.story" : "app.story.last")}>
          {view.story.map((line, at) => (
            <p key={String(at)}>{line}</p>
          ))}
        </Fold>
      )}
      {view.past.length > 0 && (
        <>
          <Fold title={t("app.score.causes")}>
            {view.accounts.map((account) => (
              <Causes key={account.name} account={account} />
            ))}
          </Fold>
          <Fold title={t("app.correct")}>
            <PastRounds view={view} correct={correct} />
          </Fold>
        </>
      )}
    </div>
  );
}

// Playing cards, by their codes: `AS`, `10H`.
import { t } from "../words";

export const SUITS = {
  S: "M0-10C3-5 9-2 9 3c0 5-6 6-8 2 0 2 1 4 3 5h-8c2-1 3-3 3-5-2 4-8 3-8-2 0-5 6-8 9-13",
  H: "M0 10C-3 5-9.5 1-9.5-4.5-9.5-10-2-11 0-5 2-11 9.5-10 9.5-4.5 9.5 1 3 5 0 10",
  C: "M1 3c0 3 1 6 3 7h-8c2-1 3-4 3-7a4.6 4.6 0 1 1-2-4.8 4.7 4.7 0 1 1 6 0A4.6 4.6 0 1 1 1 3",
  D: "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5",
};
type Suit = keyof typeof SUITS;

// For each number, how far down the side pips lie, and the middle ones.
const PIPS: Record<string, [number[], number[]]> = {
  2: [[], [-38, 38]],
  3: [[], [-38, 0, 38]],
  4: [[-38, 38], []],
  5: [[-38, 38], [0]],
  6: [[-38, 0, 38], []],
  7: [[-38, 0, 38], [-19]],
  8: [
    [-38, 0, 38],
    [-19, 19],
  ],
  9: [[-39, -13, 13, 39], [0]],
  10: [
    [-39, -13, 13, 39],
    [-26, 26],
  ],
};

const HATS: Record<string, string> = {
  K: "M-10-33-13-47-6-41 0-50 6-41 13-47 10-33z",
  Q: "M-9-34-10-43-4-40 0-46 4-40 10-43 9-34q-9-3-18 0",
  J: "M-12-32q-3-12 10-12 8 0 10 3l8-7q1 8-5 11v4z",
};

function Pip({
  suit,
  x = 0,
  y = 0,
  size = 1,
}: {
  suit: Suit;
  x?: number;
  y?: number;
  size?: number;
}) {
  return (
    <path
      d={SUITS[suit]}
      transform={`translate(${x} ${y}) scale(${size} ${y > 0 ? -size : size})`}
    />
  );
}

function Court({ rank, suit }: { rank: string; suit: Suit }) {
  return (
    <>
      <path
        d={rank === "Q" ? "M-9-35q-8 12-5 22h28q3-10-5-22" : "M-10-34q-4 8-2 14h24q2-6-2-14"}
        fill="#8a5a2b"
      />
      <path d="M-22 0q0-16 15-18h14q15 2 15 18z" />
      <path d="M-9-18 0 0 9-18z" fill="#d9a93f" />
      <circle cy="-27" r="9" fill="#f7d9b4" />
      {rank === "K" && <path d="M-9-25q9 4 18 0 0 11-9 15-9-4-9-15" fill="#e9e4da" />}
      <path d="M-3.5-28.5h0m7 0h0" stroke="#2a2118" stroke-width="2.2" stroke-linecap="round" />
      <path d="M-2.5-23.5q2.5 2 5 0" stroke="#a3212a" stroke-width="1.1" fill="none" />
      <path d={HATS[rank]} fill={rank === "J" ? "#2f6ea5" : "#d9a93f"} />
      <g fill="#fffdf6">
        <Pip suit={suit} x={14} y={-6} size={0.4} />
      </g>
    </>
  );
}

function Face({ rank, suit }: { rank: string; suit: Suit }) {
  const [sides, middle] = PIPS[rank] ?? [];
  if (sides && middle) {
    const places = [
      ...sides.flatMap((y) => [
        [-13, y],
        [13, y],
      ]),
      ...middle.map((y) => [0, y]),
    ];
    return places.map(([x, y]) => <Pip key={`${x},${y}`} suit={suit} x={x} y={y} size={0.9} />);
  }
  if (rank === "A") return <Pip suit={suit} size={2.4} />;
  return (
    <>
      <rect x="-22" y="-54" width="44" height="108" rx="3" fill="#f8efd6" stroke="#d9a93f" />
      <Court rank={rank} suit={suit} />
      <g transform="rotate(180)">
        <Court rank={rank} suit={suit} />
      </g>
    </>
  );
}

/** A `small` card has only its sign and suit, as large as they will go. */
export function Card({ code, small }: { code: string; small?: boolean }) {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1) as Suit];
  const sign = t(`sign.${rank}`);
  const corner = (
    <>
      <text
        x="-35"
        y="-42"
        font-size="26"
        {...(sign.length > 1 && { textLength: 24, lengthAdjust: "spacingAndGlyphs" })}
      >
        {sign}
      </text>
      <Pip suit={suit} x={-35} y={-28} size={0.9} />
    </>
  );
  return (
    <svg
      class={`card ${suit}${small ? " small" : ""}`}
      viewBox="-50 -70 100 140"
      role="img"
      aria-label={t(`card.${code}`)}
    >
      {small ? (
        <>
          <text y="-8" font-size="64">
            {sign}
          </text>
          <path d={SUITS[suit]} transform="translate(0 33) scale(2.6)" />
        </>
      ) : (
        <>
          {corner}
          <g transform="rotate(180)">{corner}</g>
          <Face rank={rank} suit={suit} />
        </>
      )}
    </svg>
  );
}

export function Cards({ codes, small }: { codes: string[]; small?: boolean }) {
  return (
    <span class="cards">
      {codes.map((code) => (
        <Card key={code} code={code} small={small} />
      ))}
    </span>
  );
}

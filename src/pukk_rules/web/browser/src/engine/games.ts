// The bridge's answers about an evening that is scored, and a game that is played.
import type { Problem } from "./rules";

/** A round with real cards, just as a record has it. */
export interface Tally {
  bought?: string | null;
  earned?: Record<string, string>;
  bids?: Record<string, number>;
  pukk?: string[];
  out?: string | null;
  cards?: Record<string, number>;
  free?: string | null;
}

export interface Pile {
  key: string;
  chips: number;
  owner: string | null;
}

export interface Account {
  name: string;
  standings: (number | null)[];
  causes: { cause: string; won: number; lost: number }[];
}

export interface Evening {
  other_rules: string | null;
  round: number;
  over: boolean;
  richest: string | null;
  ending: string | null;
  open: Tally | null;
  parts: (keyof Tally)[];
  hand_size: number;
  seats: { name: string; standing: number; debt: number }[];
  dealer: string;
  piles: Pile[];
  dues: { name: string; lays: string }[];
  story: string[];
  history: Account[];
  problems: Problem[];
}

export interface Match {
  record: string;
  told: number;
  circuit: { left: string[] } | null;
}

export interface Line {
  at: number;
  text: string;
  cards: string[];
}

export interface Table {
  round: number;
  step: string;
  turn: string | null;
  seats: {
    name: string;
    standing: number;
    cards: number;
    gain: number | null;
    said: "pukk" | "pass" | "out" | null;
  }[];
  piles: Pile[];
  turned: string | null;
  run: string[];
  story: Line[];
  rules: string[];
}

export interface Seat {
  name: string;
  hand: string[];
  moves: { move: string; kind: string; label: string; card: string | null }[];
  table: Table | null;
}

interface AnyScene {
  other_rules: string | null;
  outcome: string | null;
  people: string[];
  waits: "person" | "bot" | "round" | "nobody";
}

export interface PukkScene extends AnyScene {
  game: "pukk";
  table: Table;
  seat: Seat | null;
}

/** The viewer's men and the other's, by place: 0 is the bar, and 25 is off the board. */
export type Men = [number[], number[]];

export interface KotraScene extends AnyScene {
  game: "kotra";
  names: [string, string];
  men: Men;
  turn: string | null;
  dice: number[];
  arrived: number[];
  story: Line[];
  rules: string[];
}

export type Scene = PukkScene | KotraScene;

export interface HalfTurn {
  men: Men;
  steps: { step: number; start: number; end: number }[];
  used: number[];
  move: string | null;
}

export interface Hint {
  move: string;
  label: string;
  why: string;
}

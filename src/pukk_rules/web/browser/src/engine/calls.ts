// What each function of the Python bridge takes, besides the language, and what it gives.
import type { Evening, HalfTurn, Hint, Match, Scene, Tally } from "./games";
import type { Answer, Checked, Differences, Draft, Form, Problem, Sheet, Verdict } from "./rules";

export type Lang = "en" | "is";
export type GameName = "pukk" | "kotra";

/** `rules` is a shipped name or the text of a variant file, here and in every call. */
export interface Family {
  rules: string;
  title: string;
  game: GameName;
  sizes: number[];
}

export interface Case {
  case: "showdown" | "honours" | "going_out";
  hands: string[][];
  card: string;
  bought: boolean;
  dealer: number;
}

export type Change = "pay" | "leave" | "join" | "take_field" | "end";
type Opened = { family: Family } & (
  | { kind: "rules" }
  | { kind: "evening"; players: number; record: string }
  | { kind: "match"; players: number; state: Match }
);
type AtTable = { rules: string; players: number };

export interface Calls {
  sheet: [AtTable, Sheet];
  page: [AtTable, string];
  differences: [{ ours: string; theirs: string }, Differences];
  answer: [AtTable & { question: string }, Answer];
  verdict: [AtTable & Case, Verdict];
  questions: [{ base: string; players: number }, Form];
  check: [{ draft: Draft }, Checked];
  link_code: [{ rules: string }, string];
  open_link: [{ code: string }, Family];
  open_file: [{ text: string; known: string[] }, Opened];
  rules_file: [{ rules: string }, string];
  evening_file: [{ record: string; tally: Tally | null }, string];
  new_evening: [{ rules: string; names: string[] }, string];
  evening: [{ record: string; tally: Tally | null; rules: string }, Evening];
  finish_round: [{ record: string; tally: Tally }, string];
  amend: [{ record: string; change: Change; given: Record<string, string | number> }, string];
  new_match: [AtTable & { people: string[]; bot: string }, Match];
  match: [{ state: Match; rules: string }, Scene];
  advance: [{ state: Match }, Match];
  move: [{ state: Match; move: string }, Match];
  hint: [{ state: Match }, Hint | null];
  half_turn: [{ record: string; steps: number[] }, HalfTurn];
}

export type Name = keyof Calls;
export type Given<N extends Name> = Calls[N][0];
export type Value<N extends Name> = Calls[N][1];
interface Outcome<T> {
  value?: T;
  problems?: Problem[];
}
export type Result<N extends Name> = Outcome<Value<N>>;

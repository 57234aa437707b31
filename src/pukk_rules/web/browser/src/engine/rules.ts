// The bridge's answers about rules.
import type { Family } from "./calls";

export interface Problem {
  text: string;
  key?: string | null;
  line?: number | null;
  severity: "error" | "warning";
}

export interface Ruling {
  key: string;
  topic: string;
  text: string;
  basis: string;
  mark: string;
  grounds: string;
}

export interface Step {
  heading: string;
  rulings: Ruling[];
}

export interface Term {
  word: string;
  other: string;
  meaning: string;
}

export interface Kit {
  ranks: string[];
  fields: string[];
  hand_size: number;
  buying: boolean;
  dealer_earns: boolean;
}

export interface Sheet {
  title: string;
  description: string | null;
  about: string;
  walk: string;
  own: Ruling[];
  steps: Step[];
  details: Ruling[];
  defaults: Ruling[];
  glossary: Term[];
  legend: string[];
  sources: { text: string; url: string | null; partial: boolean }[];
  kit: Kit | null;
}

export interface Differences {
  rows: { sizes: string | null; sides: [Ruling, Ruling] }[];
  house_rules: [string[], string[]];
  note: string | null;
}

export interface Verdict {
  summary: string;
  reasons: string[];
  rulings: Ruling[];
  elsewhere: { title: string; text: string }[];
}

export interface Answer {
  understood: string;
  own: Ruling[];
  rulings: Ruling[];
  choices: { key: string; topic: string }[];
  verdict: Verdict | null;
  term: Term | null;
  steps: Step[];
  elsewhere: { title: string; agrees: boolean; ruling: Ruling }[];
  note: string | null;
}

export type Simple = boolean | number | string;
export type Setting = Simple | Simple[] | Record<string, number>;

export interface Question {
  key: string;
  question: string;
  heading: string;
  kind: "yes_no" | "choice" | "number" | "numbers" | "list" | "sizes" | "amounts";
  choices: { value: Simple; text: string }[];
  least: number | null;
  most: number | null;
  common: boolean;
  value: Setting;
  varies: boolean;
}

export interface HouseRule {
  text: string;
  replaces: string[];
}

export interface Form {
  questions: Question[];
  house_rules: HouseRule[];
  topics: Record<string, string>;
}

export interface Draft {
  base: string;
  name: string;
  changes: Record<string, { value: Setting; only: number | null }>;
  house_rules: HouseRule[] | null;
}

export interface Checked {
  family: Family | null;
  problems: Problem[];
  idle: string[];
}

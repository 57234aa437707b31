// What interrupts: a problem that has no place of its own, and a question before a loss.
import { signal } from "@preact/signals";
import type { Problem } from "../engine/bridge";

export const trouble = signal<Problem[]>([]);
export const confirming = signal<{ question: string; yes: string; act: () => void } | null>(null);

export function confirm(question: string, yes: string, act: () => void) {
  confirming.value = { question, yes, act };
}

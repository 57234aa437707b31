import { useState } from "preact/hooks";
import type { Ruling, Step, Term } from "../engine/rules";
import { capitalised } from "../words";

/** A citation, with its addresses as links that show only the host. */
export function Cited({ text }: { text: string }) {
  const parts = text.split(/(https?:\/\/[^\s()]+)/);
  return (
    <>
      {parts.map((part, at) =>
        at % 2 ? (
          <a key={part} href={part} target="_blank" rel="noreferrer">
            {part.split("/")[2]}
          </a>
        ) : (
          part
        ),
      )}
    </>
  );
}

/** A rule. Its mark tells how it is known, and opens its source. */
export function Rule({ ruling }: { ruling: Ruling }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {ruling.text}{" "}
      <button
        type="button"
        class={`mark ${ruling.basis}`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {ruling.mark}
      </button>
      {open && (
        <small class="grounds">
          <Cited text={ruling.grounds} />
        </small>
      )}
    </>
  );
}

export function Rulings({ rulings }: { rulings: Ruling[] }) {
  return rulings.length === 0 ? null : (
    <ul class="rulings">
      {rulings.map((ruling) => (
        <li key={ruling.key + ruling.text}>
          <Rule ruling={ruling} />
        </li>
      ))}
    </ul>
  );
}

export function Steps({ steps }: { steps: Step[] }) {
  return (
    <ol class="steps">
      {steps.map(({ heading, rulings }) => (
        <li key={heading}>
          <h3>{heading}</h3>
          <Rulings rulings={rulings} />
        </li>
      ))}
    </ol>
  );
}

export function Terms({ terms }: { terms: Term[] }) {
  return terms.length === 0 ? null : (
    <dl class="terms">
      {terms.map(({ word, other, meaning }) => (
        <div key={word}>
          <dt>
            {capitalised(word)} {other !== word && <i>{other}</i>}
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
